import { setImmediate } from 'node:timers/promises';
import { addDays, dayOf, periodKeysBetween, startOfDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { silenceMs } from '../operators/index.ts';
import { connectorsWithPlace, inServiceOn, isDown } from './connectors.ts';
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

/** A status holds until the next, but is known only while its operator is heard from. */
async function measureDay(db: Db, operatorId: string, day: string, now: Date): Promise<void> {
  const midnight = startOfDay(addDays(day, 1));
  const from = sql`${startOfDay(day)}::timestamptz`;
  const until = sql`${midnight < now ? midnight : now}::timestamptz`;
  await sql`
    with serving as (
      select connectors.id, connectors.station_id from ${connectorsWithPlace}
      where stations.operator_id = ${operatorId} and ${inServiceOn(day)}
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
    insert into station_availability as stored (day, station_id, total_seconds, known_seconds, up_seconds)
    select ${day}::date, station_id, connectors * extract(epoch from ${until} - ${from}),
      coalesce(seconds, 0), coalesce(up, 0)
    from (select station_id, count(*) as connectors from serving group by 1) sized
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
