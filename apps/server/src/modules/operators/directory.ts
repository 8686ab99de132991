import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listOperators, Operator } from '@evcs/contract/operators';
import { formatKwh, toKw } from '@evcs/domain/energy';
import { handleStatus, linkMode, operatorFreeze } from '@evcs/domain/enums';
import { maskPhone } from '@evcs/domain/masking';
import type { Scope } from '@evcs/domain/scope';
import { addDays, dayOf, toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { allOf, contains, equals, inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import { usageRows, windowOfDays } from '../stats/index.ts';
import { isHeard } from './last-heard.ts';
import { operatorInScope } from './queries.ts';
import { presentStanding } from './standing.ts';

/** The sum is zero over no stations, and null when none of the stations has the value. */
const sumOrUnknown = (column: string) =>
  sql<
    number | null
  >`case when built.operator_id is null then 0 else ${sql.ref(`built.${column}`)} end`;

/** One pass over the stations, for every operator at once. */
const built = (scope: Scope) =>
  sql<{ operatorId: string }>`(
    select operator_id, count(*) as stations, sum(pile_count) as piles,
      sum(declared_piles) filter (where listed_piles = 0) as declared_piles,
      sum(connector_count) as connectors, sum(rated_w) as rated_w
    from stations where service = 'inService' and ${inScope('stations', scope)} group by 1)`.as(
    'built',
  );

const online = sql`idle + not_charging + charging + reserved + fault`;

const onlineRate = (scope: Scope, now: Date) =>
  sql<number | null>`(
    select sum(${online})::float8 / nullif(sum(${online} + offline), 0) from county_state_sums sums
    where sums.operator_id = operators.id and ${isHeard('operators.id', now)} and ${inScope('sums', scope)})`;

/** A day without orders is a zero only between an operator's first order and, if it sends files, its last. */
function energyOn(day: string, scope: Scope) {
  const { from, until } = windowOfDays({ from: day, to: day });
  const orders = sql`select from booked_orders where operator_id = operators.id`;
  const isCovered = sql`exists (${orders} and ended_at < ${new Date(until)})
    and (operators.link_mode <> ${linkMode.code.file} or exists (${orders} and ended_at >= ${new Date(from)}))`;
  const usage = usageRows({
    scope,
    window: { from, until },
    by: 'operator',
    measures: ['orders', 'energyOrders', 'energyWh'],
    where: sql`usage.operator_id = operators.id`,
  });
  return sql<number | null>`(
    select case when sum(orders) > 0 and sum(energy_orders) = 0 then null
      when sum(orders) > 0 or ${isCovered} then coalesce(sum(energy_wh), 0) end
    from ${usage})`;
}

const selectOperators = (db: Db, scope: Scope, now: Date) =>
  db
    .selectFrom('operators')
    .leftJoin(built(scope), 'built.operatorId', 'operators.id')
    .selectAll('operators')
    .select([
      sumOrUnknown('stations').$notNull().as('stations'),
      sumOrUnknown('piles').as('piles'),
      sql<number>`coalesce(built.declared_piles, 0)`.as('declaredPiles'),
      sumOrUnknown('connectors').as('connectors'),
      sumOrUnknown('ratedW').as('ratedW'),
      onlineRate(scope, now).as('onlineRate'),
      energyOn(addDays(dayOf(now), -1), scope).as('yesterdayWh'),
      sql<Date | null>`(select ended_at from booked_orders orders
        where orders.operator_id = operators.id and ${inScope('orders', scope)}
        order by ended_at desc limit 1)`.as('lastBillAt'),
      sql<number | null>`(select count(*) from alarms
        where alarms.operator_id = operators.id and status = ${handleStatus.code.unhandled}
        having ${sql.lit(scope.kind !== 'regions')})`.as('alarms'),
    ])
    .where(operatorInScope(scope));

type OperatorRow = InferResult<ReturnType<typeof selectOperators>>[number];

const presentOperator = (row: OperatorRow): Operator => ({
  ...presentStanding(row),
  type: row.type,
  auditStatus: row.auditStatus,
  creditCode: row.creditCode,
  contactName: row.contactName,
  contactPhone: ifKnown(row.contactPhone, maskPhone),
  address: row.address,
  accessOnAt: ifKnown(row.accessOnAt, toIso),
  createdAt: toIso(row.createdAt),
  stations: row.stations,
  piles: row.piles,
  declaredPiles: row.declaredPiles,
  connectors: row.connectors,
  ratedKw: ifKnown(row.ratedW, toKw),
  onlineRate: row.onlineRate,
  yesterdayKwh: ifKnown(row.yesterdayWh, formatKwh),
  lastBillAt: ifKnown(row.lastBillAt, toIso),
  alarms: row.alarms,
});

type Filters = ParsedInputOf<typeof listOperators>;
type Sort = Exclude<NonNullable<Filters['sort']>, `-${string}`>;

export const operatorListing = (
  db: Db,
  scope: Scope,
  { freezeStatus, ...filters }: Filters,
  now: Date,
): Listing<OperatorRow, Operator, Sort> => ({
  rows: selectOperators(db, scope, now).where(
    allOf(
      contains(['operators.name', 'operators.id'], filters.q),
      equals('operators.type', filters.type),
      equals('operators.auditStatus', filters.auditStatus),
      equals('operators.accessStatus', filters.accessStatus),
      equals('operators.linkMode', filters.linkMode),
      freezeStatus === undefined
        ? undefined
        : equals('operators.frozen', freezeStatus === operatorFreeze.code.frozen),
    ),
  ),
  sorts: {
    name: 'name',
    operatorId: 'id',
    stations: 'stations',
    piles: 'piles',
    connectors: 'connectors',
    ratedKw: 'ratedW',
    yesterdayKwh: 'yesterdayWh',
    alarms: 'alarms',
  },
  defaultSort: 'operatorId',
  tieBreaker: 'id',
  present: presentOperator,
});

export const findOperator = async (db: Db, scope: Scope, id: string, now: Date) =>
  presentOperator(
    await selectOperators(db, scope, now)
      .where('operators.id', '=', id)
      .executeTakeFirstOrThrow(notFound),
  );
