import { getStationTariff } from '@evcs/contract/asset-details';
import { listAssetChanges } from '@evcs/contract/asset-history';
import { getStation, getStationOverview, listStations } from '@evcs/contract/assets';
import {
  countConnectors,
  getConnector,
  getConnectorBoard,
  getPile,
  listConnectors,
  listPiles,
  listStatusHistory,
} from '@evcs/contract/equipment';
import { watchConnectors } from '@evcs/contract/live';
import { dayOf } from '@evcs/domain/time';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { route } from '../../transports/http/route.ts';
import { streamChanges } from '../../transports/http/stream-changes.ts';
import { connectorListing, findConnector } from './connector-queries.ts';
import { changeListing, changeSheet, countEvents } from './history/queries.ts';
import { countStates, readBoard } from './monitor-queries.ts';
import { findPile, pileListing } from './pile-queries.ts';
import { findStation, presentStation, stationListing, sumStations } from './queries.ts';
import { connectorSheet, historySheet, pileSheet, stationSheet } from './sheets.ts';
import { historyListing } from './states/history-queries.ts';
import { readStationOverview } from './station-overview.ts';
import { readTariff } from './tariffs/read-tariff.ts';

export const stationRoutes = [
  ...listRoutes(listStations, {
    listing: ({ db, viewer, input, now }) => stationListing(db, viewer, input, now()),
    extras: async ({ db, viewer, input, now }) => ({
      totals: await sumStations(db, viewer, input, now()),
    }),
    sheet: stationSheet,
  }),
  ...listRoutes(listAssetChanges, {
    listing: ({ db, viewer, input }) => changeListing(db, viewer, input),
    extras: async ({ db, viewer, input }) => ({
      totals: await countEvents(db, viewer.scope, input),
    }),
    sheet: changeSheet,
  }),
  route(getStation, async ({ db, viewer, input, now }) =>
    presentStation(await findStation(db, viewer, input.id, now()), viewer),
  ),
  route(getStationTariff, async ({ db, viewer, input, now }) => {
    const { id } = await findStation(db, viewer, input.id, now());
    return readTariff(db, id, dayOf(now()), input.tariff);
  }),
  route(getStationOverview, ({ db, viewer, input, now }) =>
    readStationOverview(db, viewer, input.id, now()),
  ),
];

export const equipmentRoutes = [
  ...listRoutes(listPiles, {
    listing: ({ db, viewer, input, now }) => pileListing(db, viewer, input, now()),
    sheet: pileSheet,
  }),
  route(getPile, ({ db, viewer, input, now }) => findPile(db, viewer, input.id, now())),
  ...listRoutes(listConnectors, {
    listing: ({ db, viewer, input, now }) => connectorListing(db, viewer, input, now()),
    sheet: connectorSheet,
  }),
  route(getConnector, ({ db, viewer, input, now }) => findConnector(db, viewer, input.id, now())),
  route(countConnectors, ({ db, viewer, input, now }) => countStates(db, viewer, input, now())),
  route(getConnectorBoard, ({ db, viewer, input, now }) => readBoard(db, viewer, input, now())),
  ...listRoutes(listStatusHistory, {
    listing: ({ db, viewer, input }) => historyListing(db, viewer, input),
    sheet: historySheet,
  }),
  route(watchConnectors, ({ live, viewer, input }) =>
    streamChanges(live, 'connectors', viewer.scope, input),
  ),
];
