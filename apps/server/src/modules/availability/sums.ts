import { type RawBuilder, sql } from 'kysely';
import { applyChanges, records } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import { adding, checkSums, type Sums } from '../../platform/db/sums.ts';
import type { Row } from '../../platform/db/tables.ts';

const seconds = ['totalSeconds', 'knownSeconds', 'upSeconds'];
const byMonth: Sums = {
  table: 'monthlyAvailabilitySums',
  dimensions: ['month', 'stationId'],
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
  stations: RawBuilder<unknown> = sql`stations`,
) => sql`(
  select station_availability.*, date_trunc('month', day::timestamp)::date as month,
    operator_id, city_code, county_code, 1 as stations
  from station_availability join ${stations} on stations.id = station_id where ${which})`;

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
): Promise<void> {
  const which = sql`operator_id = ${operatorId} and day = ${day}::date`;
  await lock(tx, operatorId);
  await add(tx, which, -1);
  await change();
  await add(tx, which, 1);
}

type Place = Pick<Row<'stations'>, 'cityCode' | 'countyCode'>;

/** A station takes its past with it to another county. */
export async function moveAvailability(
  tx: Tx,
  operatorId: string,
  stations: readonly { id: number; formerPlace: Place | undefined }[],
): Promise<void> {
  const former = stations.flatMap(({ id, formerPlace: place }) =>
    place ? { id, operatorId, cityCode: place.cityCode, countyCode: place.countyCode } : [],
  );
  if (former.length === 0) return;
  // Listing the days lets each station's rows be found by the primary key.
  const which = sql`station_id = any(${former.map(({ id }) => id)})
    and day = any(array(select distinct day from county_availability_sums where operator_id = ${operatorId}))`;
  await lock(tx, operatorId);
  await adding(
    byCounty,
    stationDays(which, sql`${records('stations', former)} stations`),
    -1,
  ).execute(tx);
  await adding(byCounty, stationDays(which), 1).execute(tx);
}

/** Sums all of an operator's days afresh. */
export async function resumAvailability(tx: Tx, operatorId: string): Promise<void> {
  const isOwn = sql`operator_id = ${operatorId}`;
  await lock(tx, operatorId);
  await applyChanges(
    tx,
    sql`delete from county_availability_sums where ${isOwn}`,
    sql`delete from monthly_availability_sums where station_id in (select id from stations where ${isOwn})`,
  );
  await add(tx, isOwn, 1);
}

export async function checkAvailabilitySums(db: Db): Promise<string[]> {
  const problems: string[] = [];
  for (const sums of tables) problems.push(...(await checkSums(db, sums, stationDays(sql`true`))));
  return problems;
}
