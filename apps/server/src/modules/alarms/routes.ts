import { handleAlarm, listAlarms } from '@evcs/contract/alarms';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command } from '../../transports/http/route.ts';
import { markHandled } from './mark-handled.ts';
import { alarmListing } from './queries.ts';
import { alarmSheet } from './sheets.ts';

export const alarmRoutes = [
  ...listRoutes(listAlarms, {
    listing: ({ db, viewer, input }) => alarmListing(db, viewer, input),
    sheet: alarmSheet,
  }),
  command(handleAlarm, ({ tx, viewer, caller, input, now }) =>
    markHandled(tx, viewer.scope, { ...input, handledBy: caller.username, handledAt: now() }),
  ),
];
