import { type RawBuilder, sql } from 'kysely';
import { applyChanges, isAnyOf } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import { adding, checkSums, type Sums } from '../../platform/db/sums.ts';

const seconds = ['totalSeconds', 'knownSeconds', 'upSeconds'];
const byMonth: Sums = {
  table: 'monthlyAvailabilitySums',
  dimensions: [
    'month',
    'stationId',
    'operatorId',
    'cityCode',
    'countyCode',
    'stationType',
    'siteKind',
  ],
  measures: seconds,
};
const byCounty: Sums = {
  table: 'countyAvailabilitySums',
  dimensions: ['day', 'operatorId', 'cityCode', 'countyCode'],
  measures: ['stations', ...seconds],
};
const tables = [byMonth, byCounty];

const stationDays = (
  which: RawBuilder<unknown>,
  days: RawBuilder<unknown> = sql`station_availability`,
) => sql`(
  select measured.*, date_trunc('month', day::timestamp)::date as month, operator_id, 1 as stations
  from ${days} measured join (select id, operator_id from stations) owners on id = station_id where ${which})`;

/** This is a separate lock from the operator's, so that its bills do not wait for it. */
const lock = (tx: Tx, operatorId: string) =>
  sql`select pg_advisory_xact_lock(hashtext('evcs availability'), hashtext(${operatorId}))`.execute(
    tx,
  );

const add = (tx: Tx, which: RawBuilder<unknown>, sign: 1 | -1) =>
  applyChanges(tx, ...tables.map((sums) => adding(sums, stationDays(which), sign)));

/** Keeps the sums in step while `change` rewrites an operator's day. */
export async function changingDay(
  tx: Tx,
  operatorId: string,
  day: string,
  change: () => Promise<unknown>,
  stations: RawBuilder<unknown> = sql`true`,
): Promise<void> {
  const which = sql`operator_id = ${operatorId} and day = ${day}::date and ${stations}`;
  await lock(tx, operatorId);
  await add(tx, which, -1);
  await change();
  await add(tx, which, 1);
}

const placeOf = (row: string) =>
  sql.join(
    ['cityCode', 'countyCode', 'stationType', 'siteKind'].map((name) => sql.ref(`${row}.${name}`)),
  );
const servedThen = sql`service.station_id = measured.station_id and service.since <= measured.day and service.until > measured.day`;

/** Gives the measured days the places that their stations had then, and deletes those on which one was not in service. */
const replaceDays = (which: RawBuilder<unknown>) => ({
  deleted: sql`delete from station_availability measured
    where ${which} and not exists (select from station_service service where ${servedThen})`,
  moved: sql`update station_availability measured set (city_code, county_code, station_type, site_kind) = (${placeOf('service')})
    from station_service service
    where ${which} and ${servedThen} and (${placeOf('measured')}) is distinct from (${placeOf('service')})`,
});

/** Brings the measured days of these stations, and their sums, into step with the register. */
export async function followRegister(
  tx: Tx,
  operatorId: string,
  stationIds: ReadonlySet<number>,
): Promise<void> {
  const which = isAnyOf('measured.stationId', stationIds);
  const isStale = sql`${which} and not exists (
    select from station_service service where ${servedThen} and (${placeOf('measured')}) is not distinct from (${placeOf('service')}))`;
  await lock(tx, operatorId);
  const stale =
    await sql`select from station_availability measured where ${isStale} limit 1`.execute(tx);
  if (stale.rows.length === 0) return;
  const { deleted, moved } = replaceDays(which);
  await add(tx, isStale, -1);
  await deleted.execute(tx);
  const [monthly, county] = tables.map((sums) => adding(sums, stationDays(sql`true`, sql`moved`)));
  await sql`with moved as (${moved} returning measured.*), monthly as (${monthly}) ${county}`.execute(
    tx,
  );
}

/** Sums all of an operator's days afresh. */
export async function resumAvailability(tx: Tx, operatorId: string): Promise<void> {
  const isOwn = sql`operator_id = ${operatorId}`;
  await lock(tx, operatorId);
  await applyChanges(
    tx,
    sql`delete from county_availability_sums where ${isOwn}`,
    sql`delete from monthly_availability_sums where ${isOwn}`,
  );
  const { deleted, moved } = replaceDays(
    sql`measured.station_id in (select id from stations where ${isOwn})`,
  );
  await deleted.execute(tx);
  await moved.execute(tx);
  await add(tx, isOwn, 1);
}

export async function checkAvailabilitySums(db: Db): Promise<string[]> {
  const problems: string[] = [];
  for (const sums of tables) problems.push(...(await checkSums(db, sums, stationDays(sql`true`))));
  return problems;
}
