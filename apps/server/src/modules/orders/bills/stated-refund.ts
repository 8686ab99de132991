/** A refund that a file states. The operator has paid it, so no wallet moves. */
import { orderStatus } from '@evcs/domain/enums';
import type { Refund, StoredOrder } from '../tables.ts';

const { inError, settled, refunded } = orderStatus.code;

type Refundable = Pick<StoredOrder, 'source' | 'status' | 'totalFen' | 'refundFen' | 'details'>;

/** Why a file's refund was not taken. */
export type RefundProblem = 'impossible' | 'lower' | 'paidByWallet';

/** The refund that an order keeps when its bill changes. The wallets keep their own account of theirs. */
export function refundOf(order: Refundable): Refund {
  if (order.source === 'platform') return 0;
  if (order.status === inError && order.details?.isRefundWhole) return 'all';
  return order.status === refunded && order.totalFen === null ? 'all' : order.refundFen;
}

export const higherRefund = (a: Refund, b: Refund): Refund =>
  a === 'all' || b === 'all' ? 'all' : Math.max(a, b);

/** Gives a held or a settled order its refund, as far as its total goes. */
export function withRefund<Order extends Refundable>(order: Order, refund: Refund): Order {
  if (refund === 0) return order;
  const { totalFen, details } = order;
  if (order.status === inError) {
    // Staff may yet correct a held bill's total, and a whole refund then follows it.
    return refund === 'all'
      ? {
          ...order,
          refundFen: Math.max(totalFen ?? 0, 0),
          details: { ...details, isRefundWhole: true },
        }
      : { ...order, refundFen: refund };
  }
  const refundFen = refund === 'all' ? (totalFen ?? 0) : Math.min(refund, totalFen ?? refund);
  const isWhole = refund === 'all' || (refundFen > 0 && refundFen === totalFen);
  return { ...order, refundFen, status: isWhole ? refunded : settled };
}

/** Compares the refund that a file states with the one that its order has. */
export function judgeRefund(order: Refundable, stated: Refund): RefundProblem | 'same' | 'higher' {
  const isWhole = order.status === refunded || refundOf(order) === 'all';
  if (stated === 'all' ? isWhole : stated === order.refundFen) return 'same';
  if (order.source === 'platform') return 'paidByWallet';
  if (stated === 'all') return 'higher';
  if (stated < 0 || stated > (order.totalFen ?? stated)) return 'impossible';
  return stated < order.refundFen ? 'lower' : 'higher';
}
