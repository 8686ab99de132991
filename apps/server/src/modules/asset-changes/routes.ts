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
import {
  confirmRetirement,
  correctChange,
  dismissChange,
  listRetirements,
  previewCorrection,
} from '@evcs/contract/asset-history';
import { assetKinds } from '@evcs/domain/register';
import { toIso } from '@evcs/domain/time';
import { rehearse } from '../../platform/db/transact.ts';
import { requireVersion } from '../../platform/refusal.ts';
import { command, editRoute, route } from '../../transports/http/route.ts';
import {
  findConnector,
  findPile,
  findStation,
  readStationOverview,
  removeAsset,
  restoreAsset,
  selectRetirements,
  setStationFlags,
} from '../assets/index.ts';
import { correctHistory, dismissStatedDate } from './correct-history.ts';
import {
  changeConnector,
  changePile,
  changeStation,
  createConnector,
  createPile,
  createStation,
  findFileOperators,
} from './edit-assets.ts';
import { followChanges, followRelease } from './follow-changes.ts';
import { lockAsset } from './lock-asset.ts';
import { confirmOmitted } from './retire-omitted.ts';

const removalRoutes = assetKinds.flatMap((kind) => [
  command(removals[kind].remove, async ({ tx, viewer, input, now }) => {
    const asset = await lockAsset(tx, viewer.scope, kind, input.id);
    await removeAsset(tx, kind, asset, now());
    await followRelease(tx, { operatorId: asset.operatorId, source: 'manual', now: now() }, [
      asset.stationId,
    ]);
    return {};
  }),
  command(removals[kind].restore, async ({ tx, viewer, input, now }) => {
    const asset = await lockAsset(tx, viewer.scope, kind, input.id);
    await restoreAsset(tx, kind, asset);
    await followChanges(tx, { operatorId: asset.operatorId, source: 'manual', now: now() }, [
      asset.stationId,
    ]);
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

  route(previewCorrection, (call) =>
    rehearse(call.db, (tx) =>
      correctHistory(tx, call, { ...call.input, reason: '' }, { isPreview: true }),
    ),
  ),
  command(correctChange, (call) => correctHistory(call.tx, call, call.input)),
  command(dismissChange, (call) => dismissStatedDate(call.tx, call, call.input)),
  route(listRetirements, async ({ db, viewer }) =>
    (await selectRetirements(db, viewer.scope).execute()).map((row) => ({
      ...row,
      id: String(row.id),
      askedAt: toIso(row.askedAt),
    })),
  ),
  command(confirmRetirement, ({ tx, viewer, input, now }) =>
    confirmOmitted(tx, viewer.scope, input.id, now()),
  ),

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
