import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listOrders, Order } from '@evcs/contract/orders';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import { holdReasonLabels } from '@evcs/domain/orders';
import type { Scope } from '@evcs/domain/scope';
import { toIso } from '@evcs/domain/time';
import { type InferResult, type RawBuilder, sql, type SqlBool } from 'kysely';
import {
  allOf,
  equals,
  hasId,
  inScope,
  instantWithin,
  startsWith,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';

export type OrderFilters = Omit<ParsedInputOf<typeof listOrders>, 'page' | 'pageSize' | 'sort'>;

// Names come from subqueries, not joins, so that only the rows of the page look them up.
const selectOrders = (db: Db) =>
  db
    .selectFrom('orders')
    .selectAll('orders')
    .select((eb) => [
      eb
        .selectFrom('operators')
        .select('name')
        .whereRef('operators.id', '=', 'orders.operatorId')
        .$asScalar()
        .$notNull()
        .as('operatorName'),
      eb
        .selectFrom('stations')
        .select('name')
        .whereRef('stations.id', '=', 'orders.stationId')
        .as('stationName'),
    ]);

type OrderRow = InferResult<ReturnType<typeof selectOrders>>[number];

function presentOrder(row: OrderRow, { language }: Viewer): Order {
  const { startedAt, endedAt } = row;
  return {
    id: String(row.id),
    orderNo: row.orderNo,
    status: row.status,
    source: row.source,
    operatorId: row.operatorId,
    operatorName: row.operatorName,
    ...namedPlace(row, language),
    station: ifKnown(row.stationName, (name) => ({ id: String(row.stationId), name })),
    connectorId: row.connectorCode,
    startTime: ifKnown(startedAt, toIso),
    endTime: ifKnown(endedAt, toIso),
    durationSeconds:
      startedAt && endedAt && Math.round((endedAt.getTime() - startedAt.getTime()) / 1000),
    energyKwh: ifKnown(row.energyWh, formatKwh),
    electricityFee: ifKnown(row.electricityFen, formatYuan),
    serviceFee: ifKnown(row.serviceFen, formatYuan),
    totalAmount: ifKnown(row.totalFen, formatYuan),
    refundAmount: formatYuan(row.refundFen),
    stopReason: row.stopReason,
    holdReason: ifKnown(row.holdReason, (reason) => holdReasonLabels[reason][language]),
  };
}

/** For a query in which the orders go by the name `orders`. */
export function matchOrders(scope: Scope, filters: OrderFilters): RawBuilder<SqlBool> {
  const byNumber = allOf(
    equals('order_keys.orderNo', filters.orderNo),
    startsWith('order_keys.orderNo', filters.q),
  );
  return allOf(
    inScope('orders', scope, filters),
    instantWithin('orders.endedAt', filters),
    filters.orderNo || filters.q
      ? sql`orders.id in (select id from order_keys where ${byNumber})`
      : undefined,
    filters.station ? hasId('orders.stationId', filters.station) : undefined,
    equals('orders.status', filters.status),
    equals('orders.source', filters.source),
  );
}

export const orderListing = (
  db: Db,
  viewer: Viewer,
  filters: OrderFilters,
): Listing<OrderRow, Order, 'endTime'> => ({
  rows: selectOrders(db).where(matchOrders(viewer.scope, filters)),
  sorts: { endTime: 'endedAt' },
  defaultSort: '-endTime',
  tieBreaker: 'id',
  present: (row) => presentOrder(row, viewer),
});

export async function findOrder(db: Db, viewer: Viewer, id: string): Promise<Order> {
  const row = await selectOrders(db)
    .where(hasId('orders.id', id))
    .where(inScope('orders', viewer.scope))
    .executeTakeFirstOrThrow(notFound);
  return presentOrder(row, viewer);
}
