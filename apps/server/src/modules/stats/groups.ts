import type { ReportPart } from '@evcs/contract/reports';
import type { StatsGrouping } from '@evcs/contract/stats';
import { bandLabels, bands } from '@evcs/domain/bands';
import { equipmentType, siteKind, stationType } from '@evcs/domain/enums';
import { isDividedCity, type Province } from '@evcs/domain/regions';
import { citiesInScope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { type RawBuilder, sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Condition, Where } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { nameOfRegion, type Viewer } from '../../platform/viewer.ts';
import { privateOwner } from '@evcs/domain/asset-details';

export type Grouping = ReportPart | StatsGrouping | 'band';

/** There are too many of these to show at once. */
export const isPaged = (by: Grouping) => by === 'station' || by === 'owner';

export const unknownKey = 'unknown';
const unknownPlace = { zh: '未知地区', en: 'Unknown place' };
const unknownStation = { zh: '未对应到充电站', en: 'At no known station' };
const unstated = { zh: '未注明', en: 'Not stated' };

const enumerations = { stationType, siteKind, equipmentType };
const columns = { city: 'cityCode', operator: 'operatorId', station: 'stationId', band: 'band' };
export const isKind = (by: Grouping) =>
  by === 'stationType' || by === 'siteKind' || by === 'equipmentType';

/** By county, what has a city but no county is grouped under its city's code. An operator owns what no other company does. */
export function groupColumn(table: string, by: Grouping): RawBuilder<unknown> {
  const column = (name: string) => sql.ref(`${table}.${name}`);
  if (by === 'county') return sql`coalesce(${column('countyCode')}, ${column('cityCode')})`;
  if (by === 'owner') return sql`coalesce(${column('ownerId')}, ${column('operatorId')})`;
  return column(isKind(by) ? by : columns[by]);
}

export function inGroups(table: string, by: Grouping, keys: readonly string[]): Condition {
  const known = keys.filter((key) => key !== unknownKey);
  const column = groupColumn(table, by);
  return sql`(${column} = any(${known}::${sql.raw(by === 'station' ? 'integer' : 'text')}[])
    ${known.length < keys.length ? sql`or ${column} is null` : sql``})`;
}

/** The key of the group that a row of `table` falls in. */
export const groupKey = (table: string, by: Grouping): RawBuilder<string> =>
  sql`coalesce(${groupColumn(table, by)}::text, ${sql.lit(unknownKey)})`;

/** Names a group from its key. Other names need the database, so `nameGroups` finds them. */
export function nameOfGroup(
  by: Exclude<Grouping, 'operator' | 'station' | 'owner'>,
  key: string,
  language: Language,
): string {
  if (key === unknownKey) return (isKind(by) ? unstated : unknownPlace)[language];
  if (by === 'band') return bandLabels[bands.find((band) => band === key) ?? 'flat'][language];
  if (isKind(by)) return enumerations[by].label(Number(key))[language];
  const name = nameOfRegion(key, language);
  if (by === 'city' || !isDividedCity(key)) return name;
  return { zh: `${name}（区县未知）`, en: `${name} (county unknown)` }[language];
}

export interface NamedGroup {
  key: string;
  name: string;
  subtitle?: string;
}

async function nameStations(
  db: Db,
  { language }: Viewer,
  keys: readonly string[],
): Promise<NamedGroup[]> {
  const stations = await db
    .selectFrom('stations')
    .innerJoin('operators', 'operators.id', 'stations.operatorId')
    .select([
      'stations.id',
      'stations.name',
      'operators.name as operator',
      'cityCode',
      'countyCode',
    ])
    .where(isAnyOf('stations.id', keys.filter((key) => key !== unknownKey).map(Number)))
    .execute();
  const named = stations.map(({ id, name, operator, cityCode, countyCode }) => {
    const places = [cityCode, countyCode].flatMap((code) =>
      code ? nameOfRegion(code, language) : [],
    );
    return { key: String(id), name, subtitle: [operator, ...places].join(' · ') };
  });
  return keys.includes(unknownKey)
    ? [...named, { key: unknownKey, name: unknownStation[language] }]
    : named;
}

/** An operator sees only the names that it gave its owners itself. */
async function nameCompanies(
  db: Db,
  { scope, language }: Viewer,
  by: 'operator' | 'owner',
  keys: readonly string[],
) {
  const isOwn = scope.kind === 'operator' ? sql`operator_id = ${scope.operatorId}` : sql`true`;
  const asOwner =
    by === 'owner'
      ? sql`case when key = ${privateOwner.code} then ${privateOwner.name[language]}
      else (select min(name) from owners where code = key and ${isOwn}) end`
      : sql`null`;
  const { rows } = await sql<NamedGroup>`
    select key, coalesce(${asOwner}, (select name from operators where id = key), key) as name
    from unnest(${keys}::text[]) key order by key`.execute(db);
  return rows;
}

/** Names the groups to show: those in `found`, and also the regions that have no orders. */
export async function nameGroups(
  db: Db,
  viewer: Viewer,
  province: Province,
  { by, cityCode, countyCode }: Where & { by: Grouping },
  found: readonly string[],
): Promise<NamedGroup[]> {
  if (by === 'station') return nameStations(db, viewer, found);
  if (by === 'operator' || by === 'owner') return nameCompanies(db, viewer, by, found);
  const regions = (by === 'city' || by === 'county' ? citiesInScope(province, viewer.scope) : [])
    .filter((city) => !cityCode || city.code === cityCode)
    .flatMap((city) => {
      const counties = city.counties.filter((county) => !countyCode || county.code === countyCode);
      if (by === 'county') return counties;
      return countyCode && counties.length === 0 ? [] : [city];
    });
  const keys = new Set([...regions.map(({ code }) => code), ...found]);
  return [...keys].map((key) => ({ key, name: nameOfGroup(by, key, viewer.language) }));
}

/**
 * The groupings of one family share a grouping set, which still gives few rows. One set for all
 * would give a row for each station.
 */
const families: Grouping[][] = [
  ['city', 'county'],
  ['operator'],
  ['station'],
  ['owner'],
  ['band'],
  ['stationType', 'siteKind', 'equipmentType'],
];

/** A summed row's key in each grouping. The row counts only in the groupings for which it has a key. */
export type Keys = Partial<Record<Grouping, string | null>>;

/**
 * Builds the SQL that groups `table` in several ways in one pass: `keys` to select, and `sets` to
 * group by.
 */
export function groupings(
  table: string,
  parts: readonly Grouping[],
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
  part: Grouping,
): Map<string, Row[]> {
  return Map.groupBy(
    rows.filter((row) => row[part]),
    (row) => String(row[part]),
  );
}
