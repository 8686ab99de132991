import { dialectOf, speaks } from '@evcs/cec102';
import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { resumAvailability } from '../../modules/availability/index.ts';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { operators } from '../world/operators.ts';

const pulledDays = 45;

/** Returns a number from 0 to 1, which is always the same for the same text. */
const chance = (text: string) => sql.raw(`(abs(hashtext(${text})::bigint) % 10000 / 10000.0)`);

/**
 * Gives each past day that has orders an availability, and the recent ones the totals that their
 * operators would have reported. Call it again as the history grows: it adds only what is missing.
 */
export async function seedAvailability({ db, now }: Services): Promise<void> {
  const today = sql`${dayOf(now())}::date`;
  const isDemo = isAnyOf(
    'operatorId',
    operators.map(({ id }) => id),
  );
  // Most stations are nearly always up, a few are poorly kept, and now and then one is out for hours.
  const downShare = sql`least(0.9, 0.004 + 0.03 * ${chance('operator_id')} + 0.2 * power(${chance('code')}, 12)
    + 0.02 * ${chance('day::text')} * ${chance('code')} + 0.5 * power(${chance('code || day')}, 60))`;
  const knownShare = sql`(1 - 0.4 * power(${chance('operator_id || day')}, 30))`;
  const measure = sql`
    insert into station_availability as stored (day, station_id, total_seconds, known_seconds, up_seconds,
      city_code, county_code, station_type, site_kind)
    select day, station_id, seconds, seconds * ${knownShare}, seconds * ${knownShare} * (1 - ${downShare}),
      city_code, county_code, station_type, site_kind
    from (
      select day, station_id, operator_id, city_code, county_code, station_type, site_kind, count(*) * 86400 as seconds
      from (
        select distinct starts_at::date as day from city_usage where grain = 'day' and starts_at < ${today}
        except select day from station_availability where known_seconds > 0
      ) days join connector_service on since <= day and until > day
      where ${isDemo} group by 1, 2, 3, 4, 5, 6, 7
    ) served join (select id as station_id, code from stations) codes using (station_id)
    on conflict (day, station_id) do update set total_seconds = excluded.total_seconds,
      known_seconds = excluded.known_seconds, up_seconds = excluded.up_seconds`;
  await transact(db, async (tx) => {
    await measure.execute(tx);
    for (const { id } of operators) await resumAvailability(tx, id);
  });

  const withStatistics = operators
    .filter(({ dialect }) => speaks(dialectOf(dialect), 'query_station_stats'))
    .map(({ id }) => id);
  // One total in a hundred holds a charge whose bill never came.
  await sql`
    insert into pulled_station_totals (day, station_id, operator_id, energy_wh, pulled_at)
    select day, station_id, operator_id,
      round(energy_wh, -2) + case when ${chance("station_id || '/' || day")} < 0.01 then 32500 else 0 end,
      (day + interval '26 hours') at time zone interval '8 hours'
    from (
      select starts_at::date as day, station_id, operator_id, sum(energy_wh) as energy_wh from station_usage
      where grain = 'day' and starts_at < ${today} and starts_at >= ${today} - ${sql.lit(pulledDays)}
        and station_id is not null and ${isAnyOf('operatorId', withStatistics)}
      group by 1, 2, 3
    ) booked on conflict do nothing`.execute(db);
}
