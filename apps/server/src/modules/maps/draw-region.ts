import type { RegionProperties } from '@evcs/contract/geography';
import { placeOfCode, type Province, regionName } from '@evcs/domain/regions';
import type { FeatureCollection, Geometry } from 'geojson';
import { notFound } from '../../platform/refusal.ts';
import { readBoundaries } from '../assets/index.ts';

async function outlinesOf(province: Province, code: string) {
  const place = placeOfCode(province, code);
  const isOurs = [province.code, place?.cityCode, place?.countyCode].includes(code);
  if (!isOurs) throw notFound();
  const children = await readBoundaries(code);
  if (children) return children.features;
  const parent = place?.cityCode && place.cityCode !== code ? place.cityCode : province.code;
  const siblings = await readBoundaries(parent);
  return siblings?.features.filter(({ properties }) => String(properties.adcode) === code) ?? [];
}

/** A region's children, or itself if it has none. */
export async function drawRegion(
  province: Province,
  regionCode: string,
): Promise<FeatureCollection<Geometry, RegionProperties>> {
  const outlines = await outlinesOf(province, regionCode);
  return {
    type: 'FeatureCollection',
    features: outlines.map(({ geometry, properties: { adcode, name, center, centroid } }) => {
      const code = String(adcode);
      const names = regionName(code) ?? { zh: name, en: name };
      return {
        type: 'Feature',
        geometry,
        properties: { code, ...names, labelAt: centroid ?? center },
      };
    }),
  };
}
