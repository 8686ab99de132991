import { getLogEntry, listLogEntries } from '@evcs/contract/system-log';
import { findLogEntry, logListing } from '../../../modules/audit/queries.ts';
import { logSheet } from '../../../modules/audit/sheets.ts';
import { readChanges } from '../../../modules/audit/read-changes.ts';
import { listRoutes } from '../list-routes.ts';
import { route } from '../route.ts';

export const systemLogRoutes = [
  ...listRoutes(listLogEntries, {
    listing: ({ db, viewer, caller: { accountId }, input }) =>
      logListing(db, { ...viewer, accountId }, input),
    sheet: logSheet,
  }),
  route(getLogEntry, async ({ db, viewer, caller: { accountId }, input }) => ({
    ...(await findLogEntry(db, { ...viewer, accountId }, input.id)),
    ...(await readChanges(db, viewer, input)),
  })),
];
