import {
  addConnector,
  addPile,
  addStation,
  editConnector,
  editPile,
  editStation,
  freezeStation,
  listFileOperators,
  rateStation,
  removals,
  unfreezeStation,
} from '@evcs/contract/asset-changes';
import { getStation, getStationOverview, listStations } from '@evcs/contract/assets';
import { judgeStation } from '../../../modules/assets/judge-station.ts';
import {
  findStation,
  presentStation,
  stationListing,
  sumStations,
} from '../../../modules/assets/queries.ts';
import { removeAsset, restoreAsset } from '../../../modules/assets/remove-asset.ts';
import { stationSheet } from '../../../modules/assets/sheets.ts';
import {
  changeConnector,
  changePile,
  changeStation,
  createConnector,
  createPile,
  createStation,
  findFileOperators,
} from '../../../workflows/assets/edit-assets.ts';
import { surveyStation } from '../../../workflows/assets/survey-station.ts';
import { takeAsset } from '../../../workflows/assets/take-asset.ts';
import { listRoutes } from '../list-routes.ts';
import { command, route } from '../route.ts';

const removalRoutes = (['stations', 'piles', 'connectors'] as const).flatMap((kind) => [
  command(removals[kind].remove, async ({ tx, viewer, input, now }) => {
    await removeAsset(tx, kind, await takeAsset(tx, viewer.scope, kind, input.id), now());
    return {};
  }),
  command(removals[kind].restore, async ({ tx, viewer, input, now }) => {
    await restoreAsset(tx, kind, await takeAsset(tx, viewer.scope, kind, input.id), now());
    return {};
  }),
]);

export const assetRoutes = [
  ...listRoutes(listStations, {
    listing: ({ db, viewer, input, now }) => stationListing(db, viewer, input, now()),
    extras: async ({ db, viewer, input, now }) => ({
      totals: await sumStations(db, viewer, input, now()),
    }),
    sheet: stationSheet,
  }),
  route(getStation, async ({ db, viewer, input, now }) =>
    presentStation(await findStation(db, viewer, input.id, now()), viewer),
  ),
  route(getStationOverview, ({ db, viewer, input, now }) =>
    surveyStation(db, viewer, input.id, now()),
  ),

  command(rateStation, async ({ tx, viewer, input: { id, stars } }) => {
    const station = await takeAsset(tx, viewer.scope, 'stations', id);
    await judgeStation(tx, station.id, { stars });
    return {};
  }),
  ...[freezeStation, unfreezeStation].map((endpoint) =>
    command(endpoint, async ({ tx, viewer, input: { id } }) => {
      const station = await takeAsset(tx, viewer.scope, 'stations', id);
      await judgeStation(tx, station.id, { frozen: endpoint === freezeStation });
      return {};
    }),
  ),
  ...removalRoutes,

  route(listFileOperators, ({ db, viewer }) => findFileOperators(db, viewer.scope)),
  command(addStation, createStation),
  command(editStation, changeStation),
  command(addPile, createPile),
  command(editPile, changePile),
  command(addConnector, createConnector),
  command(editConnector, changeConnector),
];
