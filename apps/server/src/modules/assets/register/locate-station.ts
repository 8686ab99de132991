import {
  type Place,
  placeOfCode,
  placeOfName,
  type Province,
  regionName,
} from '@evcs/domain/regions';
import { booleanPointInPolygon } from '@turf/boolean-point-in-polygon';
import { readBoundaries } from './boundaries.ts';
import type { StationDraft, StationWarning } from './station-draft.ts';

type Position = NonNullable<StationDraft['position']>;

export interface Location extends Place {
  /** The area code names neither a present county nor a city, so it did not give the county. */
  hasUnknownCode?: boolean;
  /** The region that the position is in, when that is far from the area code's county. */
  positionIn?: string;
}

/**
 * A station's county comes from its area code, else from the place it names, else from its position.
 * An earlier clue that gives only the city still decides which city the later ones may refine.
 */
export async function locateStation(
  province: Province,
  draft: StationDraft,
): Promise<Location | undefined> {
  const { areaCode, city, district, address, position } = draft;
  const coded = areaCode ? placeOfCode(province, areaCode) : undefined;
  if (coded?.countyCode) {
    const positionIn = position ? await findOtherRegion(province, coded, position) : undefined;
    return { ...coded, positionIn };
  }
  const hasUnknownCode = Boolean(areaCode) && !(coded && /^\d{4}0*$/.test(areaCode?.trim() ?? ''));
  const clues = [
    () => coded,
    () => (city || district ? placeOfName(province, { city, district, address }) : undefined),
    () => position && placeOfPosition(province, position),
    () => (address ? placeOfName(province, { address }) : undefined),
  ];
  let found: Place | undefined;
  for (const clue of clues) {
    const place = await clue();
    if (!place?.cityCode || (found && place.cityCode !== found.cityCode)) continue;
    found = place;
    if (place.countyCode) break;
  }
  return found && { ...found, hasUnknownCode };
}

/** The outlines are simplified, and a position may be in the wrong datum, so a near miss is no fault. */
const toleratedKm = 2;
const kmPerDegree = 111;

/** The county or province that a position is in, if the given county is neither there nor near. */
async function findOtherRegion(
  province: Province,
  { cityCode, countyCode }: Place,
  position: Position,
): Promise<string | undefined> {
  const parent = cityCode && cityCode !== countyCode ? cityCode : province.code;
  const outline = (await readBoundaries(parent))?.features.find(
    ({ properties }) => String(properties.adcode) === countyCode,
  );
  const { lng, lat } = position;
  if (!outline || booleanPointInPolygon([lng, lat], outline)) return undefined;
  const north = toleratedKm / kmPerDegree;
  const east = north / Math.cos((lat * Math.PI) / 180);
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 8) {
    const near = [lng + east * Math.cos(angle), lat + north * Math.sin(angle)];
    if (booleanPointInPolygon(near, outline)) return undefined;
  }
  const place = await placeOfPosition(province, position);
  const region = place ? place.countyCode : await childAt('100000', position);
  return region && region !== province.code ? region : undefined;
}

const nameOf = (code: string) => regionName(code) ?? { zh: code, en: code };

/** What is doubtful about a station's place, given where its drafts have left it. */
export function placeWarnings(
  { cityCode, countyCode }: Place,
  located: readonly { draft: StationDraft; place: Location | undefined }[],
): StationWarning[] {
  const warn = (kind: StationWarning['kind'], zh: string, en: string) => [
    { kind, text: { zh, en } },
  ];
  if (!cityCode) {
    return warn(
      'unknownPlace',
      '无法根据行政区划、地址或坐标确定其在本省的地市，已按“未知地区”保存',
      'Its area, address and position give no city of this province; it is kept with an unknown place',
    );
  }
  const coded = located.findLast(({ draft }) => draft.areaCode);
  if (!coded) return [];
  const {
    draft: { areaCode },
    place,
  } = coded;
  const kept = nameOf(countyCode ?? cityCode);
  if (!countyCode) {
    return warn(
      'unknownPlace',
      `${areaCode} 不是现行区县的代码，已归入${kept.zh}，区县未知`,
      `${areaCode} is no present county's code; it is kept under ${kept.en}, with no county`,
    );
  }
  if (!place || place.hasUnknownCode) {
    return warn(
      'unknownAreaCode',
      `${areaCode} 不是本省现行区县的代码，已归入${kept.zh}`,
      `${areaCode} is no present county of this province; it is kept under ${kept.en}`,
    );
  }
  if (!place.positionIn) return [];
  const other = nameOf(place.positionIn);
  return warn(
    'positionElsewhere',
    `坐标位于${other.zh}，已按代码 ${areaCode} 归入${kept.zh}`,
    `Its position is in ${other.en}; it is kept under ${kept.en}, as ${areaCode} says`,
  );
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
