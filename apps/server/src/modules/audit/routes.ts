import { getLogEntry, listLogEntries } from '@evcs/contract/system-log';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { route } from '../../transports/http/route.ts';
import { findLogEntry, logListing, logReaderOf } from './queries.ts';
import { readChanges } from './read-changes.ts';
import { logSheet } from './sheets.ts';

export const systemLogRoutes = [
  ...listRoutes(listLogEntries, {
    listing: (call) => logListing(call.db, logReaderOf(call), call.input),
    sheet: logSheet,
  }),
  route(getLogEntry, async (call) => ({
    ...(await findLogEntry(call.db, logReaderOf(call), call.input.id)),
    ...(await readChanges(call.db, logReaderOf(call), call.input)),
  })),
];
