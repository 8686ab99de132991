import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { Feed, FeedDay, listFeeds } from '@evcs/contract/workbench';
import type { Scope } from '@evcs/domain/scope';
import { addDays, dayOf, hourMs, toIso } from '@evcs/domain/time';
import { type Expression, type InferResult, sql, type SqlBool } from 'kysely';
import { allOf, contains, inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { hasFeedOn, lastBillAt, lastStatusAt, silenceMs } from '../operators/index.ts';
import { usageRows, type Window, windowOfDays } from '../stats/index.ts';
import { changeOn, compareDay, type ComparedDay } from './compared-day.ts';
import { countLostStations } from './stations.ts';
import { linkMode } from '@evcs/domain/enums';

const shownDays = 14;

/** The orders of each row of `operators` in the outer query. */
function ordersIn(scope: Scope, window: Window) {
  const where = sql<boolean>`usage.operator_id = operators.id`;
  const usage = usageRows({ scope, window, by: 'operator', measures: ['orders'], where });
  return sql<number>`(select coalesce(sum(orders), 0) from ${usage})`;
}

const ordersOn = (scope: Scope, day: string) =>
  ordersIn(scope, windowOfDays({ from: day, to: day }));

/** Whole hours come from the roll-up, and only the last few minutes from the orders. */
function ordersWeekAgo(scope: Scope, { isToday, weekAgo: { day, from, until } }: ComparedDay) {
  if (!isToday) return ordersOn(scope, day);
  const lastHour = Math.floor(until.getTime() / hourMs) * hourMs;
  const wholeHours =
    lastHour > from.getTime() ? ordersIn(scope, { from: from.getTime(), until: lastHour }) : sql`0`;
  return sql<number>`(${wholeHours} + (
    select count(*) from booked_orders orders
    where orders.operator_id = operators.id and ${inScope('orders', scope)}
      and ended_at >= ${new Date(lastHour)} and ended_at < ${until}))`;
}

function figuresOf(scope: Scope, compared: ComparedDay) {
  const counted = <Column extends string>(column: Column) =>
    sql<number | null>`(select coalesce(sum(${sql.ref(column)}), 0) from feed_counters
      where operator_id = operators.id and day = ${compared.day} and direction = 'inbound'
      having ${sql.lit(scope.kind !== 'regions')})`.as(column);
  return [
    counted('received'),
    counted('refused'),
    counted('held'),
    counted('booked'),
    ordersOn(scope, compared.day).as('orders'),
    ordersWeekAgo(scope, compared).as('weekAgo'),
  ] as const;
}

const sendsFiles = sql<boolean>`operators.link_mode = ${sql.lit(linkMode.code.file)}`;

const selectFeeds = (db: Db, scope: Scope, which: Expression<SqlBool>, compared: ComparedDay) =>
  db
    .selectFrom(
      db
        .selectFrom('operators')
        .select(['id', 'name', 'frozen', lastStatusAt.as('lastStatusAt')])
        .select([
          sendsFiles.as('sendsFiles'),
          sql<
            string | null
          >`(select starts_at::date from city_usage where ${sendsFiles} and grain = 'day'
            and operator_id = operators.id and orders > 0 order by starts_at desc limit 1)`.as(
            'dataUpTo',
          ),
          lastBillAt.as('lastBillAt'),
          sql<number>`case when ${sendsFiles} then 0 else ${countLostStations(scope, compared)} end`.as(
            'lostStations',
          ),
        ])
        .select(figuresOf(scope, compared))
        .where(allOf(sql`(${hasFeedOn} or ${sendsFiles})`, which))
        .as('feeds'),
    )
    .selectAll()
    // A day whose file is still to come has no fall.
    .select(
      sql<
        number | null
      >`case when not sends_files or data_up_to >= ${compared.day}::date then orders::float8 / nullif(week_ago, 0) end`.as(
        'share',
      ),
    );

type FeedRow = InferResult<ReturnType<typeof selectFeeds>>[number];
type Filters = ParsedInputOf<typeof listFeeds>;

/** `visible` is the condition for the operators within the scope. */
export const feedListing = (
  db: Db,
  scope: Scope,
  { q, day, visible }: Pick<Filters, 'q' | 'day'> & { visible: Expression<SqlBool> },
  now: Date,
): Listing<FeedRow, Feed, Exclude<NonNullable<Filters['sort']>, `-${string}`>> => ({
  rows: selectFeeds(db, scope, allOf(visible, contains(['name', 'id'], q)), compareDay(now, day)),
  sorts: {
    operator: 'name',
    refused: 'refused',
    held: 'held',
    orders: 'orders',
    change: 'share',
    lostStations: 'lostStations',
  },
  defaultSort: 'change',
  tieBreaker: 'id',
  present: ({ name, share, ...row }) => ({
    ...row,
    operatorId: row.id,
    operatorName: name,
    lastStatusAt: ifKnown(row.lastStatusAt, toIso),
    lastBillAt: ifKnown(row.lastBillAt, toIso),
    change: share === null ? null : changeOn(row.weekAgo, row.orders),
    isSilent: !row.sendsFiles && now.getTime() - (row.lastStatusAt ?? now).getTime() > silenceMs,
  }),
});

export async function readFeedDays(db: Db, scope: Scope, operatorId: string, now: Date) {
  const days: FeedDay[] = [];
  for (let back = 0; back < shownDays; back++) {
    const day = addDays(dayOf(now), -back);
    const row = await db
      .selectFrom('operators')
      .select(figuresOf(scope, compareDay(now, day)))
      .where('id', '=', operatorId)
      .executeTakeFirstOrThrow();
    days.push({ ...row, day, change: changeOn(row.weekAgo, row.orders) });
  }
  return days;
}
