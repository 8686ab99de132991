import type { ReportPart } from '@evcs/contract/reports';
import { equipmentType, siteKind, stationType } from '@evcs/domain/enums';
import { isDividedCity, type Province } from '@evcs/domain/regions';
import { citiesInScope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { type RawBuilder, sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Where } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { nameOfRegion, type Viewer } from '../../platform/viewer.ts';

export const unknownKey = 'unknown';
const unknownPlace = { zh: '未知地区', en: 'Unknown place' };
const unstated = { zh: '未注明', en: 'Not stated' };

const enumerations = { stationType, siteKind, equipmentType };
const columns = { city: 'cityCode', operator: 'operatorId' };
export const isKind = (by: ReportPart) =>
  by === 'stationType' || by === 'siteKind' || by === 'equipmentType';

/** By county, what has a city but no county is grouped under its city's code. */
export const groupColumn = (table: string, by: ReportPart): RawBuilder<unknown> =>
  by === 'county'
    ? sql`coalesce(${sql.ref(`${table}.countyCode`)}, ${sql.ref(`${table}.cityCode`)})`
    : sql.ref(`${table}.${isKind(by) ? by : columns[by]}`);

/** The key of the group that a row of `table` falls in. */
export const groupKey = (table: string, by: ReportPart): RawBuilder<string> =>
  sql`coalesce(${groupColumn(table, by)}::text, ${sql.lit(unknownKey)})`;

/** Names a group from its key. An operator's name needs the database, so `nameGroups` finds it. */
export function nameOfGroup(
  by: Exclude<ReportPart, 'operator'>,
  key: string,
  language: Language,
): string {
  if (key === unknownKey) return (isKind(by) ? unstated : unknownPlace)[language];
  if (isKind(by)) return enumerations[by].label(Number(key))[language];
  const name = nameOfRegion(key, language);
  if (by === 'city' || !isDividedCity(key)) return name;
  return { zh: `${name}（区县未知）`, en: `${name} (county unknown)` }[language];
}

/** Names the groups to show: those in `found`, and also the regions that have no orders. */
export async function nameGroups(
  db: Db,
  { scope, language }: Viewer,
  province: Province,
  { by, cityCode, countyCode }: Where & { by: ReportPart },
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
  const regions = (isKind(by) ? [] : citiesInScope(province, scope))
    .filter((city) => !cityCode || city.code === cityCode)
    .flatMap((city) => {
      const counties = city.counties.filter((county) => !countyCode || county.code === countyCode);
      if (by === 'county') return counties;
      return countyCode && counties.length === 0 ? [] : [city];
    });
  return new Map(
    [...regions.map(({ code }) => code), ...found].map((key) => [
      key,
      nameOfGroup(by, key, language),
    ]),
  );
}

/**
 * The groupings of one family share a grouping set, which still gives few rows. One set for all six
 * would give a row for each station.
 */
const families: ReportPart[][] = [
  ['city', 'county'],
  ['operator'],
  ['stationType', 'siteKind', 'equipmentType'],
];

/** A summed row's key in each grouping. The row counts only in the groupings for which it has a key. */
export type Keys = Partial<Record<ReportPart, string | null>>;

/**
 * Builds the SQL that groups `table` in several ways in one pass: `keys` to select, and `sets` to
 * group by.
 */
export function groupings(
  table: string,
  parts: readonly ReportPart[],
): { keys: RawBuilder<unknown>; sets: RawBuilder<unknown> } {
  const keys = parts.map(
    (part) =>
      sql`case when grouping(${groupColumn(table, part)}) = 0 then ${groupKey(table, part)} end as ${sql.id(part)}`,
  );
  const sets = families
    .map((family) => family.filter((part) => parts.includes(part)))
    .filter((family) => family.length > 0)
    .map((family) => sql`(${sql.join(family.map((part) => groupColumn(table, part)))})`);
  return { keys: sql.join(keys), sets: sql`grouping sets (${sql.join(sets)})` };
}

export function rowsByKey<Row extends Keys>(
  rows: readonly Row[],
  part: ReportPart,
): Map<string, Row[]> {
  return Map.groupBy(
    rows.filter((row) => row[part]),
    (row) => String(row[part]),
  );
}
