import { Readable } from 'node:stream';
import { getBoundaries } from '@evcs/contract/geography';
import { drawRegion } from '../../../modules/assets/draw-region.ts';
import { Streamed } from '../../../platform/streamed.ts';
import { route } from '../route.ts';

export const geographyRoutes = [
  route(getBoundaries, async ({ province, input }) => {
    const outlines = JSON.stringify(await drawRegion(province, input.code));
    return new Streamed(Readable.from(outlines), {
      'content-type': 'application/geo+json',
      'cache-control': 'private, max-age=86400',
    });
  }),
];
