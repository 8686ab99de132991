import { type Place, placeOfCode, placeOfName, type Province } from '@evcs/domain/regions';
import { booleanPointInPolygon } from '@turf/boolean-point-in-polygon';
import { readBoundaries } from './boundaries.ts';
import type { StationDraft } from './station-draft.ts';

type Position = NonNullable<StationDraft['position']>;

/**
 * A station's county comes from its area code, else from the place it names, else from its position.
 * An earlier clue that gives only the city still decides which city the later ones may refine.
 */
export async function locateStation(
  province: Province,
  draft: StationDraft,
): Promise<Place | undefined> {
  const { areaCode, city, district, address, position } = draft;
  const clues = [
    () => (areaCode ? placeOfCode(province, areaCode) : undefined),
    () => (city || district ? placeOfName(province, { city, district, address }) : undefined),
    () => position && placeOfPosition(province, position),
    () => (address ? placeOfName(province, { address }) : undefined),
  ];
  let found: Place | undefined;
  for (const clue of clues) {
    const place = await clue();
    if (!place?.cityCode || (found && place.cityCode !== found.cityCode)) continue;
    if (place.countyCode) return place;
    found = place;
  }
  return found;
}

async function placeOfPosition(province: Province, position: Position): Promise<Place | undefined> {
  const city = await childAt(province.code, position);
  return city ? placeOfCode(province, (await childAt(city, position)) ?? city) : undefined;
}

async function childAt(regionCode: string, { lng, lat }: Position): Promise<string | undefined> {
  const children = await readBoundaries(regionCode);
  const child = children?.features.find((feature) => booleanPointInPolygon([lng, lat], feature));
  return child && String(child.properties.adcode);
}
