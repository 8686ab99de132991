import { listFirstSteps } from '@evcs/contract/first-steps';
import { getToDo } from '@evcs/contract/to-do';
import {
  getFeedDays,
  getOwnFeed,
  getWorkbench,
  listFeeds,
  listFeedStations,
} from '@evcs/contract/workbench';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { route } from '../../transports/http/route.ts';
import { operatorInScope, requireOperatorInScope } from '../operators/index.ts';
import { feedListing, readFeedDays } from './feeds.ts';
import { readFirstSteps } from './first-steps.ts';
import { readWorkbench } from './read-workbench.ts';
import { feedSheet, feedStationSheet } from './sheets.ts';
import { feedStationListing } from './stations.ts';
import { countToDo } from './to-do.ts';
import { readCalendar } from '../policy/index.ts';

export const workbenchRoutes = [
  route(listFirstSteps, ({ db, viewer }) => readFirstSteps(db, viewer.scope)),
  route(getToDo, countToDo),
  route(getWorkbench, readWorkbench),
  ...listRoutes(listFeeds, {
    listing: ({ db, viewer: { scope }, input, now }) =>
      feedListing(db, scope, { ...input, visible: operatorInScope(scope) }, now()),
    sheet: feedSheet,
  }),
  route(getOwnFeed, async ({ db, viewer: { scope }, now }) => {
    if (scope.kind !== 'operator') return null;
    const { rows, present } = feedListing(db, scope, { visible: operatorInScope(scope) }, now());
    const row = await rows.executeTakeFirst();
    return row ? present(row) : null;
  }),
  route(getFeedDays, async ({ db, viewer: { scope }, input, now }) => {
    const { id, name } = await requireOperatorInScope(db, scope, input.operatorId);
    return { operatorId: id, operatorName: name, days: await readFeedDays(db, scope, id, now()) };
  }),
  ...listRoutes(listFeedStations, {
    listing: async ({ db, viewer, input, now }) =>
      feedStationListing(db, viewer, input, now(), await readCalendar(db)),
    sheet: feedStationSheet,
  }),
];
