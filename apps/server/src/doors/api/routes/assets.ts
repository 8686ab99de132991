import { getStation, listStations } from '@evcs/contract/assets';
import { findStation, findStations } from '../../../modules/assets/queries.ts';
import { route } from '../route.ts';

export const assetRoutes = [
  route(listStations, ({ db, viewer, input }) => findStations(db, viewer, input)),
  route(getStation, ({ db, viewer, input }) => findStation(db, viewer, input.id)),
];
