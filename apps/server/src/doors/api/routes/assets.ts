import {
  addConnector,
  addPile,
  addStation,
  connectorValues,
  editConnector,
  editPile,
  editStation,
  freezeStation,
  listFileOperators,
  pileValues,
  rateStation,
  removals,
  stationValues,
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
import { command, editRoute, route } from '../route.ts';
import { findPile } from '../../../modules/assets/pile-queries.ts';
import { findConnector } from '../../../modules/assets/connector-queries.ts';
import { requireVersion } from '../../../platform/refusal.ts';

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

  editRoute(rateStation, {
    save: async ({ tx, viewer, input: { id, stars, version } }) => {
      const station = await takeAsset(tx, viewer.scope, 'stations', id);
      requireVersion(station, { version });
      await judgeStation(tx, station.id, { stars });
      return {};
    },
    read: ({ db, viewer, input, now }) => findStation(db, viewer, input.id, now()),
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
  editRoute(editStation, {
    save: changeStation,
    read: ({ db, viewer, input, now }) =>
      surveyStation(db, viewer, input.id, now()).then(stationValues),
  }),
  command(addPile, createPile),
  editRoute(editPile, {
    save: changePile,
    read: ({ db, viewer, input, now }) => findPile(db, viewer, input.id, now()).then(pileValues),
  }),
  command(addConnector, createConnector),
  editRoute(editConnector, {
    save: changeConnector,
    read: ({ db, viewer, input, now }) =>
      findConnector(db, viewer, input.id, now()).then(connectorValues),
  }),
];
