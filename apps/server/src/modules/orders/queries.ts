import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listOrders, Order } from '@evcs/contract/orders';
import { orderStatus, stopReason } from '@evcs/domain/enums';
import type { Scope } from '@evcs/domain/scope';
import { type RawBuilder, sql, type SqlBool } from 'kysely';
import {
  allOf,
  type Condition,
  equals,
  hasId,
  hasOwner,
  inScope,
  instantWithin,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { matchNumbers, type Numbers } from './match-numbers.ts';
import { lookups, type OrderRow, presentOrder } from './present-order.ts';

export type OrderFilters = Omit<ParsedInputOf<typeof listOrders>, 'page' | 'pageSize' | 'sort'>;

const selectOrders = (db: Db) => db.selectFrom('orders').selectAll('orders').select(lookups);

/** The stations come first, because orders are indexed by them. A pile may have stood at several. */
const onConnectors = (
  which: Condition,
  orOnPile: RawBuilder<unknown> = sql`false`,
): Condition => sql`
  orders.station_id = any(array(
    select distinct station_id from pile_periods where asset_id = (select pile_id from connectors where ${which} limit 1)))
  and (orders.connector_id = any(array(select id from connectors where ${which})) or ${orOnPile})`;

const onPile = (id: string): Condition =>
  onConnectors(
    hasId('connectors.pileId', id),
    sql`(orders.connector_id is null and orders.pile_code = (select code from piles where ${hasId('piles.id', id)}))`,
  );

const withConflict = (which: 'waiting' | 'any'): Condition => sql`orders.id = any(array(
  select order_id from order_conflicts where ${which === 'any' ? sql`state <> 'replaced'` : sql`state = 'waiting'`}))`;

const endedIn = (hour: string): Condition =>
  sql`orders.ended_at >= ${`${hour}:00:00+08`}::timestamptz and orders.ended_at <= ${`${hour}:59:59.999999+08`}::timestamptz`;

/** An assessment counts the orders that meet these two, and links to the list of those that do not. */
export const isTimely = (hours: number): Condition =>
  sql`coalesce(orders.billed_at <= orders.ended_at + make_interval(hours => ${hours}), false)`;
export const isNormal = (leastKwh: number): Condition =>
  sql`coalesce(orders.energy_wh >= ${Math.round(leastKwh * 1000)}
    and orders.stop_reason is distinct from ${stopReason.code.chargerFault}, false)`;

const isBooked = sql`orders.status >= ${sql.lit(orderStatus.code.unpaid)}`;

/** For a query in which the orders go by the name `orders`. */
export function matchOrders(
  scope: Scope,
  filters: Omit<OrderFilters, keyof Numbers>,
): RawBuilder<SqlBool> {
  const { station, pile, connector, conflict, lateAfterHours, abnormalBelowKwh } = filters;
  return allOf(
    inScope('orders', scope, filters),
    instantWithin('orders.endedAt', filters),
    station ? hasId('orders.stationId', station) : undefined,
    hasOwner('orders', filters.owner),
    pile ? onPile(pile) : undefined,
    connector ? onConnectors(hasId('connectors.id', connector)) : undefined,
    conflict && withConflict(conflict),
    filters.doubted && sql`orders.hold_reason is not null and ${isBooked}`,
    lateAfterHours === undefined ? undefined : sql`${isBooked} and not ${isTimely(lateAfterHours)}`,
    abnormalBelowKwh === undefined
      ? undefined
      : sql`${isBooked} and not ${isNormal(abnormalBelowKwh)}`,
    equals('orders.status', filters.status),
    equals('orders.source', filters.source),
    equals('orders.stationType', filters.stationType),
    equals('orders.siteKind', filters.siteKind),
    equals('orders.equipmentType', filters.equipmentType),
    filters.hour ? endedIn(filters.hour) : undefined,
  );
}

/** Filters as `matchOrders` does, and also by order number. */
export const searchOrders = async (db: Db, scope: Scope, filters: OrderFilters) =>
  allOf(matchOrders(scope, filters), await matchNumbers(db, filters));

export const orderListing = async (
  db: Db,
  viewer: Viewer,
  filters: OrderFilters,
): Promise<Listing<OrderRow, Order, 'endTime'>> => ({
  rows: selectOrders(db).where(await searchOrders(db, viewer.scope, filters)),
  sorts: { endTime: 'endedAt' },
  defaultSort: '-endTime',
  tieBreaker: 'id',
  isKeyed: true,
  present: (row) => presentOrder(row, viewer),
});

export const requireOrder = (db: Db, scope: Scope, id: string): Promise<OrderRow> =>
  selectOrders(db)
    .where(hasId('orders.id', id))
    .where(inScope('orders', scope))
    .executeTakeFirstOrThrow(notFound);
