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
import { requireVersion } from '../../platform/refusal.ts';
import { command, editRoute, route } from '../../transports/http/route.ts';
import {
  findConnector,
  findPile,
  findStation,
  setStationFlags,
  removeAsset,
  restoreAsset,
  readStationOverview,
} from '../assets/index.ts';
import {
  changeConnector,
  changePile,
  changeStation,
  createConnector,
  createPile,
  createStation,
  findFileOperators,
} from './edit-assets.ts';
import { lockAsset } from './lock-asset.ts';

const removalRoutes = (['stations', 'piles', 'connectors'] as const).flatMap((kind) => [
  command(removals[kind].remove, async ({ tx, viewer, input, now }) => {
    await removeAsset(tx, kind, await lockAsset(tx, viewer.scope, kind, input.id), now());
    return {};
  }),
  command(removals[kind].restore, async ({ tx, viewer, input, now }) => {
    await restoreAsset(tx, kind, await lockAsset(tx, viewer.scope, kind, input.id), now());
    return {};
  }),
]);

export const assetChangeRoutes = [
  editRoute(rateStation, {
    save: async ({ tx, viewer, input: { id, stars, version } }) => {
      const station = await lockAsset(tx, viewer.scope, 'stations', id);
      requireVersion(station, { version });
      await setStationFlags(tx, station.id, { stars });
      return {};
    },
    read: ({ db, viewer, input, now }) => findStation(db, viewer, input.id, now()),
  }),
  ...[freezeStation, unfreezeStation].map((endpoint) =>
    command(endpoint, async ({ tx, viewer, input: { id } }) => {
      const station = await lockAsset(tx, viewer.scope, 'stations', id);
      await setStationFlags(tx, station.id, { frozen: endpoint === freezeStation });
      return {};
    }),
  ),
  ...removalRoutes,

  route(listFileOperators, ({ db, viewer }) => findFileOperators(db, viewer.scope)),
  command(addStation, createStation),
  editRoute(editStation, {
    save: changeStation,
    read: ({ db, viewer, input, now }) =>
      readStationOverview(db, viewer, input.id, now()).then(stationValues),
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
