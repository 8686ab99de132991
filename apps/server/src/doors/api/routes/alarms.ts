import { handleAlarm, listAlarms } from '@evcs/contract/alarms';
import { markHandled } from '../../../modules/alarms/mark-handled.ts';
import { alarmListing } from '../../../modules/alarms/queries.ts';
import { alarmSheet } from '../../../modules/alarms/sheets.ts';
import { listRoutes } from '../list-routes.ts';
import { command } from '../route.ts';

export const alarmRoutes = [
  ...listRoutes(listAlarms, {
    listing: ({ db, viewer, input }) => alarmListing(db, viewer, input),
    sheet: alarmSheet,
  }),
  command(handleAlarm, ({ tx, viewer, caller, input, now }) =>
    markHandled(tx, viewer.scope, { ...input, handledBy: caller.username, handledAt: now() }),
  ),
];
