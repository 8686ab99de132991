import {
  getTrack,
  getVehicle,
  listNearbyStations,
  listVehicles,
  mapVehicles,
  reportVehicles,
} from '@evcs/contract/vehicles';
import { parseInput } from '../../platform/refusal.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { type ApiRoute, route } from '../../transports/http/route.ts';
import { findNearbyStations } from './find-nearby-stations.ts';
import { findTrack, findVehicleMap, requireVehicle, vehicleListing } from './queries.ts';
import { vehicleSheet } from './sheets.ts';
import { requireGateway, takeReports } from './take-reports.ts';

export const vehicleRoutes: ApiRoute[] = [
  // A gateway is no account: it has a token of its own, and its batches are not in the system log.
  {
    endpoint: reportVehicles,
    async answer({ token, input, language, ...services }) {
      requireGateway(services.config, token);
      const { reports, datum } = parseInput(reportVehicles.input, input);
      const { accepted, rejected } = await takeReports(services, reports, datum);
      return {
        accepted,
        rejected: rejected.map(({ index, cause }) => ({ index, cause: cause[language] })),
      };
    },
  },
  ...listRoutes(listVehicles, {
    listing: ({ db, input }) => vehicleListing(db, input),
    sheet: vehicleSheet,
  }),
  route(mapVehicles, ({ db, input }) => findVehicleMap(db, input)),
  route(getVehicle, ({ db, input }) => requireVehicle(db, input.id)),
  route(getTrack, async ({ db, config, input }) => {
    const { id } = await requireVehicle(db, input.id);
    return { keptDays: config.EVCS_VEHICLE_DAYS, ...(await findTrack(db, id, input.day)) };
  }),
  route(listNearbyStations, ({ db, input, now }) => findNearbyStations(db, input.id, now())),
];
