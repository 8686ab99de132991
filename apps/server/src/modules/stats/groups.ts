import type { Province } from '@evcs/domain/regions';
import { citiesInScope } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Where } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { nameOfRegion, type Viewer } from '../../platform/viewer.ts';

export const unknownKey = 'unknown';
const unknownPlace: Text = { zh: '未知地区', en: 'Unknown place' };

/** The name of each group to show, by key: those `found`, and also the regions in which nothing happened. */
export async function nameGroups(
  db: Db,
  { scope, language }: Viewer,
  province: Province,
  { by, cityCode, countyCode }: Where & { by: 'city' | 'county' | 'operator' },
  found: readonly string[],
): Promise<Map<string, string>> {
  if (by === 'operator') {
    const operators = await db
      .selectFrom('operators')
      .select(['id', 'name'])
      .where(isAnyOf('id', found))
      .orderBy('id')
      .execute();
    return new Map(operators.map(({ id, name }) => [id, name]));
  }
  const regions = citiesInScope(province, scope)
    .filter((city) => !cityCode || city.code === cityCode)
    .flatMap((city) => {
      const counties = city.counties.filter((county) => !countyCode || county.code === countyCode);
      if (by === 'county') return counties;
      return countyCode && counties.length === 0 ? [] : [city];
    });
  return new Map(
    [...regions.map(({ code }) => code), ...found].map((key) => [
      key,
      key === unknownKey ? unknownPlace[language] : nameOfRegion(key, language),
    ]),
  );
}
