import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { BookedOrder } from '../../platform/db/tables/orders.ts';
import { longestMs } from './hold-reason.ts';

/** The numbers of those booked orders that share their connector, for a while, with another. */
export async function findOverlaps(
  tx: Tx,
  operatorId: string,
  booked: readonly BookedOrder[],
): Promise<Set<string>> {
  const codes = new Set(booked.flatMap(({ connectorCode }) => connectorCode ?? []));
  if (codes.size === 0) return new Set();
  const from = booked.reduce(
    (first, { startedAt }) => Math.min(first, startedAt.getTime()),
    Infinity,
  );
  const to = booked.reduce((last, { endedAt }) => Math.max(last, endedAt.getTime()), 0);
  const near = await tx
    .selectFrom('bookedOrders')
    .select(['id', 'connectorCode', 'startedAt', 'endedAt'])
    .where('operatorId', '=', operatorId)
    .where(isAnyOf('connectorCode', codes))
    .where('endedAt', '>', new Date(from))
    .where('endedAt', '<', new Date(to + longestMs))
    .where('startedAt', '<', new Date(to))
    .execute();

  const byConnector = Map.groupBy(near, ({ connectorCode }) => connectorCode);
  const overlaps = (order: BookedOrder) =>
    byConnector
      .get(order.connectorCode)
      ?.some(
        ({ id, startedAt, endedAt }) =>
          id !== order.id && startedAt < order.endedAt && endedAt > order.startedAt,
      );
  return new Set(booked.filter(overlaps).map(({ orderNo }) => orderNo));
}
