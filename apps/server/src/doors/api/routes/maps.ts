import { getStationMap, getStationNames } from '@evcs/contract/maps';
import { mapStations, nameStations } from '../../../modules/maps/map-stations.ts';
import { route } from '../route.ts';

export const mapRoutes = [
  route(getStationMap, ({ db, viewer, input, now }) => mapStations(db, viewer.scope, input, now())),
  route(getStationNames, ({ db, viewer, input }) => nameStations(db, viewer.scope, input.ids)),
];
