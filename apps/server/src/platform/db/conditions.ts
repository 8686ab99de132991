import { regionsWithin, type Scope } from '@evcs/domain/scope';
import { addDays, startOfDay } from '@evcs/domain/time';
import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Official } from '../viewer.ts';
import { isAnyOf } from './bulk.ts';

/** Each builder here gives `undefined` for a filter that was not set, and `allOf` leaves those out. */
export type Condition = Expression<SqlBool> | undefined;

export function allOf(...conditions: Condition[]): RawBuilder<SqlBool> {
  const given = conditions.filter((condition) => condition !== undefined);
  return given.length > 0 ? sql`(${sql.join(given, sql` and `)})` : sql`true`;
}

export const equals = (column: string, value: string | number | boolean | undefined): Condition =>
  value === undefined || value === '' ? undefined : sql`${sql.ref(column)} = ${value}`;

const literally = (text: string): string => text.replaceAll(/[\\%_]/g, String.raw`\$&`);

/** Brackets and the like, full-width forms, and letters or digits beside Chinese. Plain codes and words keep the quicker `like`. */
const mayDifferInWidth = /[()[\],:;#!?&+\uFF01-\uFF5E\u3000]|\p{sc=Han}[ -~]|[ -~]\p{sc=Han}/u;

/** A regular expression in which each ASCII character also matches its full-width form. */
const inEitherWidth = (text: string): string =>
  text
    .replaceAll(/[\uFF01-\uFF5E\u3000]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll(/[ -~]/g, (narrow) => {
      const wide =
        narrow === ' ' ? '\u3000' : String.fromCodePoint(Number(narrow.codePointAt(0)) + 0xfe_e0);
      return `[${/[a-z\d]/i.test(narrow) ? '' : '\\'}${narrow}${wide}]`;
    });

export function contains(
  columns: readonly (string | Expression<unknown>)[],
  text: string | undefined,
): Condition {
  if (!text) return undefined;
  // Folding each row's case costs several times the match, and digits and Chinese have none.
  const like = sql.raw(text.toLowerCase() === text.toUpperCase() ? 'like' : 'ilike');
  const match = mayDifferInWidth.test(text)
    ? sql`~* ${inEitherWidth(text)}`
    : sql`${like} ${`%${literally(text)}%`}`;
  const matches = columns.map(
    (column) => sql`${typeof column === 'string' ? sql.ref(column) : column} ${match}`,
  );
  return sql`(${sql.join(matches, sql` or `)})`;
}

export const startsWith = (column: string, text: string | undefined): Condition =>
  text ? sql`${sql.ref(column)} like ${`${literally(text)}%`}` : undefined;

export interface DayRange {
  from?: string;
  to?: string;
}

/** For a `date` column. Both days are included. */
export const dayWithin = (column: string, { from, to }: DayRange): Condition =>
  allOf(
    from ? sql`${sql.ref(column)} >= ${from}` : undefined,
    to ? sql`${sql.ref(column)} <= ${to}` : undefined,
  );

/** For a `timestamptz` column, by Shanghai's days. Both are included. */
export const instantWithin = (column: string, { from, to }: DayRange): Condition =>
  allOf(
    from ? sql`${sql.ref(column)} >= ${startOfDay(from)}` : undefined,
    to ? sql`${sql.ref(column)} < ${startOfDay(addDays(to, 1))}` : undefined,
  );

export interface Where {
  cityCode?: string;
  countyCode?: string;
  operatorId?: string;
}

export const isCityCode = (regionCode: string): boolean => regionCode.endsWith('00');

/** For any table that has `operator_id`, `city_code` and `county_code`. */
export function inScope(table: string, scope: Scope, where: Where = {}): RawBuilder<SqlBool> {
  return allOf(
    scope.kind === 'operator'
      ? sql`${sql.ref(`${table}.operatorId`)} = ${scope.operatorId}`
      : undefined,
    scope.kind === 'regions' ? inRegions(table, scope.regionCodes) : undefined,
    equals(`${table}.operatorId`, where.operatorId),
    equals(`${table}.cityCode`, where.cityCode),
    inCounty(table, where.countyCode),
  );
}

/** As a county, a city's code picks what has that city and no county, which statistics group under it. */
function inCounty(table: string, code: string | undefined): Condition {
  if (!code || !isCityCode(code)) return equals(`${table}.countyCode`, code);
  return allOf(
    equals(`${table}.cityCode`, code),
    sql`coalesce(${sql.ref(`${table}.countyCode`)}, ${code}) = ${code}`,
  );
}

function inRegions(table: string, regionCodes: readonly string[]): Condition {
  const [only] = regionCodes;
  // A plain equality lets an index on (city, time) give its rows in order.
  if (only && regionCodes.length === 1 && isCityCode(only))
    return equals(`${table}.cityCode`, only);
  const inCities = isAnyOf(`${table}.cityCode`, regionCodes);
  if (regionCodes.every(isCityCode)) return inCities;
  return sql`(${inCities} or ${isAnyOf(`${table}.countyCode`, regionCodes)})`;
}

/** For a column that holds a record's own scope. The viewer's scope must hold all of it. */
export function holdsArea(
  column: string,
  { viewer: { scope }, province }: Official,
): RawBuilder<SqlBool> {
  if (scope.kind !== 'regions') return sql.lit(scope.kind === 'everything');
  const held = JSON.stringify(regionsWithin(province, scope.regionCodes));
  return sql`coalesce(${held}::text::jsonb @> (${sql.ref(column)} -> 'regionCodes'), false)`;
}

/** Converts an API id to a database key. An id that cannot be a key matches no row. */
export const keyOf = (id: string): number => (/^[1-9]\d{0,14}$/.test(id) ? Number(id) : 0);

/** The cast prevents an error when the key is too large for an `integer` column. */
export const hasId = (column: string, id: string): RawBuilder<SqlBool> =>
  sql`${sql.ref(column)} = ${keyOf(id)}::bigint`;

export interface Placed {
  operatorId: string;
  cityCode: string | null;
  countyCode: string | null;
}

/** Sums the rows that match, and gives zero if none does. */
export const sumWhere = (
  column: string,
  counts: Expression<SqlBool> = sql`true`,
): RawBuilder<number> => sql`coalesce(sum(${sql.ref(column)}) filter (where ${counts}), 0)`;

/** A row's `ownerId` is null where its operator is its owner. */
export const hasOwner = (table: string, code: string | undefined): Condition =>
  code === undefined
    ? undefined
    : sql`(${sql.ref(`${table}.ownerId`)} = ${code} or (${sql.ref(`${table}.ownerId`)} is null and ${sql.ref(`${table}.operatorId`)} = ${code}))`;
