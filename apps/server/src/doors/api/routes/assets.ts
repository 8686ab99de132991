import { getStation, listStations } from '@evcs/contract/assets';
import { findStation, stationListing, sumStations } from '../../../modules/assets/queries.ts';
import { stationSheet } from '../../../modules/assets/sheets.ts';
import { listRoutes } from '../list-routes.ts';
import { route } from '../route.ts';

export const assetRoutes = [
  ...listRoutes(listStations, {
    listing: ({ db, viewer, input }) => stationListing(db, viewer, input),
    extras: async ({ db, viewer, input }) => ({ totals: await sumStations(db, viewer, input) }),
    sheet: stationSheet,
  }),
  route(getStation, ({ db, viewer, input }) => findStation(db, viewer, input.id)),
];
