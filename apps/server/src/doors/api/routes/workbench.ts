import { listFirstSteps } from '@evcs/contract/first-steps';
import { getFeedDays, getWorkbench, listFeeds, listFeedStations } from '@evcs/contract/workbench';
import { operatorInScope, requireOperatorInScope } from '../../../modules/operators/queries.ts';
import { feedListing, readFeedDays } from '../../../modules/workbench/feeds.ts';
import { readFirstSteps } from '../../../modules/workbench/first-steps.ts';
import { feedSheet, feedStationSheet } from '../../../modules/workbench/sheets.ts';
import { feedStationListing } from '../../../modules/workbench/stations.ts';
import { readWorkbench } from '../../../workflows/monitor/read-workbench.ts';
import { listRoutes } from '../list-routes.ts';
import { route } from '../route.ts';

export const workbenchRoutes = [
  route(listFirstSteps, ({ db, viewer }) => readFirstSteps(db, viewer.scope)),
  route(getWorkbench, ({ db, viewer, now }) => readWorkbench(db, viewer, now())),
  ...listRoutes(listFeeds, {
    listing: ({ db, viewer: { scope }, input, now }) =>
      feedListing(db, scope, { ...input, visible: operatorInScope(scope) }, now()),
    sheet: feedSheet,
  }),
  route(getFeedDays, async ({ db, viewer: { scope }, input, now }) => {
    const { id, name } = await requireOperatorInScope(db, scope, input.operatorId);
    return { operatorId: id, operatorName: name, days: await readFeedDays(db, scope, id, now()) };
  }),
  ...listRoutes(listFeedStations, {
    listing: ({ db, viewer, input, now }) => feedStationListing(db, viewer, input, now()),
    sheet: feedStationSheet,
  }),
];
