import { getStationMap } from '@evcs/contract/maps';
import { mapStations } from '../../../modules/maps/map-stations.ts';
import { route } from '../route.ts';

export const mapRoutes = [
  route(getStationMap, ({ db, viewer, input, now }) => mapStations(db, viewer.scope, input, now())),
];
