import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { FeedStation, listFeedStations } from '@evcs/contract/workbench';
import { orderStatus } from '@evcs/domain/enums';
import { fewestOrders } from '@evcs/domain/feed-health';
import { everything, type Scope } from '@evcs/domain/scope';
import { addDays, dayMs, minuteMs, startOfDay, toIso } from '@evcs/domain/time';
import { type InferResult, type RawBuilder, sql } from 'kysely';
import type { Calendar } from '../../platform/calendar.ts';
import { allOf, type Condition, contains, inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';
import { usageRows, windowOfDays } from '../stats/index.ts';
import { changeOn, compareDay, type ComparedDay } from './compared-day.ts';

type Filters = ParsedInputOf<typeof listFeedStations>;

/** It applies no scope, because the outer query has already chosen the stations. */
const usageOn = (day: string, where: Condition) =>
  usageRows({
    scope: everything,
    window: windowOfDays({ from: day, to: day }),
    by: 'station',
    measures: ['orders'],
    where,
  });

const ordersOn = (day: string, station = 'stations.id') =>
  sql<number>`(select coalesce(sum(orders), 0) from ${usageOn(day, sql`station_id = ${sql.ref(station)}`)})`;

/** No roll-up has a station's hours, so a part of a day is counted from the orders. */
const ordersWeekAgo = ({ isToday, weekAgo: { day, from, until } }: ComparedDay) =>
  isToday
    ? sql<number>`(select count(*) from booked_orders
        where station_id = stations.id and ended_at >= ${from} and ended_at < ${until})`
    : ordersOn(day);

const { awaitingBill, cancelled } = orderStatus.code;
const billDueMs = 30 * minuteMs;

/** The stations at which a charge of the day was reported as ended, and still has no bill. */
function unbilledStations({ day, isToday, weekAgo }: ComparedDay, where: Condition = sql`true`) {
  const now = weekAgo.until.getTime() + 7 * dayMs;
  const isDue = isToday ? sql`last_seen_at <= ${new Date(now - billDueMs)}` : sql`true`;
  return sql`select station_id from open_orders
    where ${where} and stage = ${awaitingBill} and status <> ${cancelled} and billed_at is null and closed_at is null
      and energy_wh is distinct from 0 and ${isDue}
      and started_at >= ${startOfDay(day)} and started_at < ${startOfDay(addDays(day, 1))}`;
}

/**
 * Counts the lost stations of each row of `operators`. The whole day's orders are checked first,
 * because the roll-up makes that cheap.
 */
export function countLostStations(scope: Scope, compared: ComparedDay) {
  const isOwn = sql<boolean>`operator_id = operators.id`;
  return sql<number>`(
  select count(*) from (
    select * from (
      select station_id, bool_or(is_unbilled) as is_unbilled from (
        select station_id, false as is_unbilled from ${usageOn(compared.weekAgo.day, isOwn)}
        group by 1 having sum(orders) >= ${fewestOrders.lost}
        union all select station_id, true from (${unbilledStations(compared, isOwn)}) unbilled
      ) signs group by 1 offset 0
    ) busy where ${ordersOn(compared.day, 'busy.stationId')} = 0
  ) quiet, lateral (select * from stations where id = quiet.station_id limit 1) stations
  where service = 'inService' and ${inScope('stations', scope)}
    and (is_unbilled or ${ordersWeekAgo(compared)} >= ${fewestOrders.lost}))`;
}

/**
 * Two days' counts differ by chance, by about the square root of their sum. A fall is reported only at
 * 3.5 times that, which for a fall to nothing is a fall from `fewestOrders.lost`.
 */
const isBeyondChance = sql`power(week_ago - orders, 2) >= ${fewestOrders.lost} * (week_ago + orders)`;

function healthOn(compared: ComparedDay, { holidayOn }: Calendar) {
  // A holiday halves the orders of many a station, or did double them a week ago.
  const isComparable = !holidayOn(compared.day) && !holidayOn(compared.weekAgo.day);
  return sql<FeedStation['health']>`case
    when orders = 0 and (week_ago >= ${fewestOrders.lost} or id in (${unbilledStations(compared)})) then 'lost'
    when ${sql.lit(isComparable)} and orders * 2 < week_ago and ${isBeyondChance} then 'dropped'
    else 'normal' end`;
}

/** Sorts by health, and then by how many orders are missing. */
const urgencyOn = (health: RawBuilder<unknown>) => sql<number>`orders - week_ago
  + 1000000 * array_position(array['lost', 'dropped', 'normal'], ${health})`;

function selectStations(
  db: Db,
  scope: Scope,
  filters: Filters,
  compared: ComparedDay,
  calendar: Calendar,
) {
  const health = healthOn(compared, calendar);
  return db
    .selectFrom(
      db
        .selectFrom('stations')
        .select(['id', 'code', 'name', 'cityCode', 'countyCode'])
        .select([ordersOn(compared.day).as('orders'), ordersWeekAgo(compared).as('weekAgo')])
        .where('service', '=', 'inService')
        .where(allOf(inScope('stations', scope, filters), contains(['name', 'code'], filters.q)))
        // The offset stops the planner from repeating a count's subquery wherever the count is used.
        .offset(0)
        .as('counted'),
    )
    .selectAll()
    .select([
      health.as('health'),
      urgencyOn(health).as('urgency'),
      sql<Date | null>`(select ended_at from booked_orders where station_id = counted.id
        order by ended_at desc limit 1)`.as('lastOrderAt'),
    ])
    .where(allOf(filters.health && sql`${health} = ${filters.health}`));
}

type StationRow = InferResult<ReturnType<typeof selectStations>>[number];

export const feedStationListing = (
  db: Db,
  { scope, language }: Viewer,
  filters: Filters,
  now: Date,
  calendar: Calendar,
): Listing<StationRow, FeedStation, 'health' | 'name' | 'orders' | 'weekAgo'> => ({
  rows: selectStations(db, scope, filters, compareDay(now, filters.day), calendar),
  sorts: { health: 'urgency', name: 'name', orders: 'orders', weekAgo: 'weekAgo' },
  defaultSort: 'health',
  tieBreaker: 'id',
  present: (row) => ({
    id: String(row.id),
    stationId: row.code,
    name: row.name,
    ...namedPlace(row, language),
    health: row.health,
    orders: row.orders,
    weekAgo: row.weekAgo,
    change: changeOn(row.weekAgo, row.orders),
    lastOrderAt: ifKnown(row.lastOrderAt, toIso),
  }),
});
