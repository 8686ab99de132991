import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { FeedStation, listFeedStations } from '@evcs/contract/workbench';
import { fewestOrders } from '@evcs/domain/feed-health';
import { everything, type Scope } from '@evcs/domain/scope';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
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

/**
 * Counts the lost stations of each row of `operators`. The whole day's orders are checked first,
 * because the roll-up makes that cheap.
 */
export const countLostStations = (scope: Scope, compared: ComparedDay) => sql<number>`(
  select count(*) from (
    select station_id from (
      select station_id from ${usageOn(compared.weekAgo.day, sql`operator_id = operators.id`)}
      group by 1 having sum(orders) >= ${fewestOrders.lost} offset 0
    ) busy where ${ordersOn(compared.day, 'busy.stationId')} = 0
  ) quiet, lateral (select * from stations where id = quiet.station_id limit 1) stations
  where service = 'inService' and ${inScope('stations', scope)} and ${ordersWeekAgo(compared)} >= ${fewestOrders.lost})`;

const health = sql<FeedStation['health']>`case
  when orders = 0 and week_ago >= ${fewestOrders.lost} then 'lost'
  when orders * 2 < week_ago and week_ago >= ${fewestOrders.dropped} then 'dropped'
  else 'normal' end`;

/** Sorts by health, and then by how many orders are missing. */
const urgency = sql<number>`orders - week_ago
  + 1000000 * array_position(array['lost', 'dropped', 'normal'], ${health})`;

const selectStations = (db: Db, scope: Scope, filters: Filters, compared: ComparedDay) =>
  db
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
      urgency.as('urgency'),
      sql<Date | null>`(select ended_at from booked_orders where station_id = counted.id
        order by ended_at desc limit 1)`.as('lastOrderAt'),
    ])
    .where(allOf(filters.health && sql`${health} = ${filters.health}`));

type StationRow = InferResult<ReturnType<typeof selectStations>>[number];

export const feedStationListing = (
  db: Db,
  { scope, language }: Viewer,
  filters: Filters,
  now: Date,
): Listing<StationRow, FeedStation, 'health' | 'name' | 'orders' | 'weekAgo'> => ({
  rows: selectStations(db, scope, filters, compareDay(now, filters.day)),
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
