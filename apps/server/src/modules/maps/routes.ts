import { Readable } from 'node:stream';
import { getBoundaries } from '@evcs/contract/geography';
import { getStationMap, getStationNames } from '@evcs/contract/maps';
import { Streamed } from '../../platform/export/streamed.ts';
import { route } from '../../transports/http/route.ts';
import { drawRegion } from './draw-region.ts';
import { mapStations, nameStations } from './map-stations.ts';

export const mapRoutes = [
  route(getStationMap, ({ db, viewer, input, now }) => mapStations(db, viewer.scope, input, now())),
  route(getStationNames, ({ db, viewer, input }) => nameStations(db, viewer.scope, input.ids)),
  route(getBoundaries, async ({ province, input }) => {
    const outlines = JSON.stringify(await drawRegion(province, input.code));
    return new Streamed(Readable.from(outlines), {
      'content-type': 'application/geo+json',
      'cache-control': 'private, max-age=86400',
    });
  }),
];
