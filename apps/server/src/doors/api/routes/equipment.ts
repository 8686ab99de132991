import {
  countConnectors,
  getConnector,
  getConnectorBoard,
  getPile,
  listConnectors,
  listPiles,
  listStatusHistory,
} from '@evcs/contract/equipment';
import { connectorListing, findConnector } from '../../../modules/assets/connector-queries.ts';
import { countStates, readBoard } from '../../../modules/assets/monitor-queries.ts';
import { findPile, pileListing } from '../../../modules/assets/pile-queries.ts';
import { connectorSheet, historySheet, pileSheet } from '../../../modules/assets/sheets.ts';
import { historyListing } from '../../../modules/assets/states/history-queries.ts';
import { listRoutes } from '../list-routes.ts';
import { route } from '../route.ts';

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
];
