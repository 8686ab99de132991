import { setImmediate } from 'node:timers/promises';
import { connectorStatus } from '@evcs/domain/enums';
import { addDays, dayOf, periodKeysBetween, startOfDay } from '@evcs/domain/time';
import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { silenceMs } from '../operators/index.ts';
import { changingDay } from './sums.ts';

/** Measures each day since the last run, and again the one before it, which late statuses may have changed. */
export async function measureAvailability(db: Db, now: Date, signal: AbortSignal): Promise<void> {
  const { rows } = await sql<{ measured: string | null; heard: Date | null }>`
    select (select max(day) from station_availability) as measured,
      (select min(started_at) from status_spells) as heard`.execute(db);
  const { measured, heard } = rows[0] ?? {};
  const first = measured ? addDays(measured, -1) : dayOf(heard ?? now);
  const operators = await db.selectFrom('operators').select('id').execute();
  for (const day of periodKeysBetween('day', first, dayOf(now))) {
    for (const { id } of operators) {
      await setImmediate(undefined, { signal });
      await transact(db, (tx) => changingDay(tx, id, day, () => measureDay(tx, id, day, now)));
    }
  }
}

/** Whether a day has been measured since it ended. */
export const isMeasuredThrough = async (db: Db, day: string): Promise<boolean> =>
  (
    await db
      .selectFrom('stationAvailability')
      .select('day')
      .where('day', '>', day)
      .limit(1)
      .execute()
  ).length > 0;

/** Measures some stations' days again, after a correction has changed which connectors they had in service. */
export async function measureAgain(
  tx: Tx,
  operatorId: string,
  stationIds: ReadonlySet<number>,
  from: string,
  now: Date,
): Promise<void> {
  const days = await tx
    .selectFrom('countyAvailabilitySums')
    .select('day')
    .distinct()
    .where('operatorId', '=', operatorId)
    .where('day', '>=', from)
    .execute();
  const stations = isAnyOf('stationId', stationIds);
  for (const { day } of days) {
    await changingDay(
      tx,
      operatorId,
      day,
      () => measureDay(tx, operatorId, day, now, stations),
      stations,
    );
  }
}

/** A status holds until the next, but is known only while its operator is heard from. */
async function measureDay(
  db: Db,
  operatorId: string,
  day: string,
  now: Date,
  stations: RawBuilder<unknown> = sql`true`,
): Promise<void> {
  const midnight = startOfDay(addDays(day, 1));
  const from = sql`${startOfDay(day)}::timestamptz`;
  const until = sql`${midnight < now ? midnight : now}::timestamptz`;
  await sql`
    with serving as (
      select connector_id as id, station_id, city_code, county_code, station_type, site_kind from connector_service
      where operator_id = ${operatorId} and since <= ${day}::date and until > ${day}::date and ${stations}
    ), emptied as (
      delete from station_availability where day = ${day}::date and ${stations}
        and station_id in (select id from stations where operator_id = ${operatorId} except select station_id from serving)
    ), heard as (
      select * from (
        select started_at as since, last_seen_at + make_interval(secs => ${silenceMs / 1000}) as until
        from status_spells where operator_id = ${operatorId}
      ) spells where since < ${until} and until > ${from}
    ), held as (
      select station_id, status, at as since,
        lead(at, 1, ${until}) over (partition by serving.id order by at, change.id) as until
      from serving, lateral (
        select 0 as id, ${from} as at, coalesce(
          (select status from connector_states where connector_id = serving.id and since < ${from}),
          (select status from connector_state_log where connector_id = serving.id and at < ${from}
            order by at desc, id desc limit 1)
        ) as status
        union all
        select id, at, status from connector_state_log
        where connector_id = serving.id and at >= ${from} and at < ${until}
      ) change
    ), known as (
      select station_id, sum(seconds) as seconds, sum(seconds) filter (where not ${isDown(sql`status`)}) as up
      from held join heard on held.since < heard.until and heard.since < held.until, lateral (
        select extract(epoch from least(held.until, heard.until) - greatest(held.since, heard.since)) as seconds
      ) overlap
      where status is not null group by 1
    )
    insert into station_availability as stored (day, station_id, total_seconds, known_seconds, up_seconds,
      city_code, county_code, station_type, site_kind)
    select ${day}::date, station_id, connectors * extract(epoch from ${until} - ${from}),
      coalesce(seconds, 0), coalesce(up, 0), city_code, county_code, station_type, site_kind
    from (
      select station_id, city_code, county_code, station_type, site_kind, count(*) as connectors from serving group by 1, 2, 3, 4, 5
    ) sized
    left join known using (station_id)
    on conflict (day, station_id) do update set total_seconds = excluded.total_seconds,
      known_seconds = excluded.known_seconds, up_seconds = excluded.up_seconds
    -- What was measured is not given up for a history that no longer tells.
    where excluded.known_seconds > 0 or stored.known_seconds = 0`.execute(db);
}

export const measureAvailabilityJob = jobKind({
  name: 'measure-availability',
  label: { zh: '计算可用率', en: 'Measure availability' },
  timeoutSeconds: 3600,
  retries: 2,
  schedule: '20 */3 * * *',
});

const { offline, fault } = connectorStatus.code;

export const isDown = (status: RawBuilder<unknown>): RawBuilder<SqlBool> =>
  sql`${status} in (${sql.lit(offline)}, ${sql.lit(fault)})`;
