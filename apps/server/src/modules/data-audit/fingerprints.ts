/** Tells from the statistics' sums and the register which months of which stations need auditing, without reading orders. */
import { hash } from 'node:crypto';
import { addDays, addMonths, daysBetween, periodKeysBetween } from '@evcs/domain/time';
import { memoize } from 'es-toolkit/function';
import { range, sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { judgedMondays } from './rules/days-and-weeks.ts';
import { daysOfMonth, type Neighbour, type Standards } from './rules/rule.ts';

export interface ChangedMonth extends Row<'auditedMonths'> {
  orders: number;
  /** It is older than the recent months, and has never been audited. */
  isBacklog: boolean;
}

const shift = (month: string, count: number) => addMonths(`${month}-01`, count).slice(0, 7);
const dayNumber = (day: string) => daysBetween('2000-01-01', day);

async function readSums(db: Db, stationIds: number[]) {
  const { rows } = await sql<{ stationId: number; month: string; orders: number; sums: string }>`
    select station_id, to_char(starts_at, 'YYYY-MM') as month, sum(orders)::bigint as orders,
      sum(hashtextextended(concat_ws(' ', city_code, county_code, station_type, equipment_type, source, status, orders,
        seconds, spread_seconds, connector_seconds, energy_wh, total_fen, refund_fen), 0))::text as sums
    from station_usage
    where ${isAnyOf('stationId', stationIds)} and grain = 'month' and (orders > 0 or spread_seconds > 0)
    group by 1, 2`.execute(db);
  return Map.groupBy(rows, ({ stationId }) => stationId);
}

/** Each stretch of days has a weight that stands for its piles, their ratings and its connectors. */
async function readEquipment(db: Db, stationIds: number[]) {
  const atStations = isAnyOf('stationId', stationIds);
  const { rows } = await sql<{ stationId: number; since: number; until: number; weight: number }>`
    select station_id, greatest(since, '2000-01-01') - date '2000-01-01' as since,
      least(until, '2100-01-01') - date '2000-01-01' as until, sum(weight)::bigint as weight
    from (
      select station_id, since, until, hashtext(concat_ws(' ', pile_id, rated_w)) as weight from pile_service where ${atStations}
      union all select station_id, since, until, 1 from connector_service where ${atStations}
    ) stretches group by 1, 2, 3`.execute(db);
  return Map.groupBy(rows, ({ stationId }) => stationId);
}

/** Returns the months that were never audited or whose data have changed since, and the recent ones whose rules have. */
export async function findChangedMonths(
  db: Db,
  standards: Standards,
  stationIds: number[],
  allNeighbours: Neighbour[],
): Promise<ChangedMonth[]> {
  const { policy, today } = standards;
  const thisMonth = today.slice(0, 7);
  const oldest = shift(thisMonth, -policy.lookBackMonths);
  const recentMonths = periodKeysBetween('month', `${oldest}-01`, today);
  const describe = memoize((month: string) => {
    const { first, last } = daysOfMonth(month);
    return {
      since: dayNumber(first),
      until: dayNumber(last) + 1,
      // Days and weeks end, and statuses come late, so a month is audited every night until it has settled.
      night: today <= addDays(last, policy.utilisationDays + 1) ? today : '',
      // A leap is measured against up to 26 earlier weeks, and a run of busy days may go on into the next month.
      related: range(-7, 2)
        .map((count) => shift(month, count))
        .filter((other) => other === month || other < thisMonth),
      rules: [policy.version, ...judgedMondays(month, standards).map((day) => day.slice(8))].join(),
    };
  });

  const neighbours = Map.groupBy(
    allNeighbours.filter(({ stationId }) => stationIds.includes(stationId)),
    ({ stationId }) => stationId,
  );
  const twinIds = [...neighbours.values()].flat().map(({ twinId }) => twinId);
  const sums = await readSums(db, stationIds);
  const equipment = await readEquipment(db, [...stationIds, ...twinIds]);
  const audited = Map.groupBy(
    await db
      .selectFrom('auditedMonths')
      .selectAll()
      .where(isAnyOf('stationId', stationIds))
      .execute(),
    ({ stationId }) => stationId,
  );

  return stationIds.flatMap((stationId) => {
    const own = new Map(sums.get(stationId)?.map((row) => [row.month, row]));
    const stored = new Map(audited.get(stationId)?.map((row) => [row.month, row]));
    const twins = neighbours.get(stationId)?.map(({ twinId }) => twinId) ?? [];
    const months = new Set([...own.keys(), ...stored.keys(), ...(twins[0] ? recentMonths : [])]);
    return [...months].flatMap((month) => {
      const { since, until, night, related, rules } = describe(month);
      const built = [stationId, ...twins].map((id) =>
        sumBy(
          equipment.get(id) ?? [],
          (each) =>
            each.weight * Math.max(0, Math.min(each.until, until) - Math.max(each.since, since)),
        ),
      );
      const data = [night, built, related.map((other) => own.get(other)?.sums)];
      const fingerprint = hash('sha1', JSON.stringify(data), 'base64').slice(0, 16);
      const [before, isRecent] = [stored.get(month), month >= oldest];
      if (before?.fingerprint === fingerprint && (!isRecent || before.rules === rules)) return [];
      const orders = own.get(month)?.orders ?? 0;
      return [{ stationId, month, fingerprint, rules, orders, isBacklog: !isRecent && !before }];
    });
  });
}

/** A correction may move an order within its month and leave every sum as it was, so its month is audited again. */
export async function forgetCorrectedMonths(db: Db, since: Date): Promise<void> {
  await sql`
    update audited_months set fingerprint = '' where (station_id, month) in (
      select station_id, to_char(ended_at at time zone interval '8 hours', 'YYYY-MM') from booked_orders
      where id = any(array(select order_id from order_log where at >= ${since})))`.execute(db);
}
