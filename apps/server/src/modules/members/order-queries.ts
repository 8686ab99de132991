import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listMemberOrders, MemberOrder } from '@evcs/contract/member-orders';
import type { Payment } from '@evcs/contract/wallets';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import { toIso } from '@evcs/domain/time';
import type { InferResult } from 'kysely';
import { allOf, equals, hasId } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { memberColumns, memberRefOf } from './member-refs.ts';

const selectOrders = (db: Db) =>
  db
    .selectFrom('memberOrders')
    .innerJoin('orders', 'orders.id', 'memberOrders.orderId')
    .innerJoin('operators', 'operators.id', 'orders.operatorId')
    .leftJoin('stations', 'stations.id', 'orders.stationId')
    .select(['orderId', 'orderNo', 'state', 'orders.status', 'orders.operatorId', 'stationId'])
    .select(['orders.endedAt', 'energyWh', 'orders.totalFen', 'orders.refundFen'])
    .select(['operators.name as operatorName', 'stations.name as stationName']);

type OrderRow = InferResult<ReturnType<typeof selectOrders>>[number];

export const memberOrderListing = (
  db: Db,
  { member, status }: ParsedInputOf<typeof listMemberOrders>,
): Listing<OrderRow, MemberOrder, 'id'> => ({
  rows: selectOrders(db).where(allOf(hasId('memberId', member), equals('orders.status', status))),
  sorts: { id: 'orderId' },
  defaultSort: '-id',
  tieBreaker: 'orderId',
  present: (row) => ({
    id: String(row.orderId),
    orderNo: row.orderNo,
    status: row.status,
    operatorId: row.operatorId,
    operatorName: row.operatorName,
    station: ifKnown(row.stationName, (name) => ({ id: String(row.stationId), name })),
    endTime: ifKnown(row.endedAt, toIso),
    energyKwh: ifKnown(row.energyWh, formatKwh),
    totalAmount: ifKnown(row.totalFen, formatYuan),
    refundAmount: formatYuan(row.refundFen),
    byWallet: row.state !== 'linked',
  }),
});

export async function findPayment(db: Db, viewer: Viewer, id: string): Promise<Payment | null> {
  const row = await db
    .selectFrom('memberOrders')
    .innerJoin('members', 'members.id', 'memberOrders.memberId')
    .select([...memberColumns, 'state', 'totalFen', 'refundFen', 'platformFen', 'subsidyFen'])
    .where(hasId('orderId', id))
    .executeTakeFirst();
  if (!row) return null;
  const { state, platformFen, subsidyFen } = row;
  const money = {
    total: formatYuan(row.totalFen),
    refunded: formatYuan(row.refundFen),
    fromPlatform: formatYuan(platformFen),
    fromSubsidy: formatYuan(subsidyFen),
    refundable: formatYuan(platformFen + subsidyFen),
  };
  const isShown =
    (state === 'paid' || state === 'unpaid') && viewer.permissions.includes('wallet:read');
  return { member: memberRefOf(row), state, money: isShown ? money : null };
}
