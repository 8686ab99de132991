import { orderStatus } from '@evcs/domain/enums';
import type { OrderSource } from '@evcs/domain/orders';
import type { OrderPlace, StoredOrder } from '../../platform/db/tables/orders.ts';
import { type BillOutcome, fingerprintOf, type NumberedBill } from './bill.ts';
import { holdReasonOf } from './hold-reason.ts';
import { isBooked } from './is-booked.ts';
import { placeOrder } from './place-order.ts';

export interface TracedBill {
  bill: NumberedBill;
  site: (OrderPlace & { ratedW: number | null }) | undefined;
  /** It had no number, and its connector has an order with that start. */
  hasTwin: boolean;
}

/** A new order has no id until it is stored. */
export type OrderDraft = Omit<StoredOrder, 'id'> & { id?: number };

export interface Judgement {
  outcomes: BillOutcome[];
  /** Each changed order once, as it stands after the whole batch. */
  orders: OrderDraft[];
  conflicts: NumberedBill[];
}

interface Context {
  operatorId: string;
  source: OrderSource;
  now: Date;
  stored: readonly StoredOrder[];
  storedConflicts: readonly { orderNo: string; fingerprint: string }[];
}

/** Decides what each bill does, in turn, as if they had come one at a time. It writes nothing. */
export function judgeBills(bills: readonly TracedBill[], context: Context): Judgement {
  const known = new Map<string, OrderDraft>(context.stored.map((order) => [order.orderNo, order]));
  const seen = new Set(
    context.storedConflicts.map(({ orderNo, fingerprint }) => fingerprint + orderNo),
  );
  const changed = new Map<string, OrderDraft>();
  const conflicts: NumberedBill[] = [];

  const outcomes = bills.map((traced): BillOutcome => {
    const { bill } = traced;
    const { orderNo } = bill;
    const order = known.get(orderNo);
    if (!order && traced.hasTwin) return { orderNo, result: 'skipped', isNew: false };

    if (order?.billedAt) {
      const fingerprint = fingerprintOf(bill);
      if (fingerprint === fingerprintOf(order) || seen.has(fingerprint + orderNo)) {
        return { orderNo, result: 'repeated', isNew: false };
      }
      if (isBooked(order) || order.status === orderStatus.code.cancelled) {
        seen.add(fingerprint + orderNo);
        conflicts.push(bill);
        return { orderNo, result: 'conflict', isNew: false };
      }
    }

    const billed = applyBill(order, traced, context);
    known.set(orderNo, billed);
    changed.set(orderNo, billed);
    return billed.holdReason
      ? { orderNo, result: 'held', isNew: !order, holdReason: billed.holdReason }
      : { orderNo, result: 'booked', isNew: !order };
  });
  return { outcomes, orders: [...changed.values()], conflicts };
}

function applyBill(
  order: OrderDraft | undefined,
  { bill, site }: TracedBill,
  { operatorId, source, now }: Context,
): OrderDraft {
  const { place, details, ...figures } = bill;
  const holdReason = holdReasonOf(bill, site?.ratedW ?? null, now) ?? null;
  return {
    id: order?.id,
    operatorId,
    source: order?.source ?? source,
    status: holdReason ? orderStatus.code.inError : orderStatus.code.settled,
    ...figures,
    ...placeOrder(site, place ?? order),
    refundFen: 0,
    details: details ?? order?.details ?? null,
    holdReason,
    billedAt: now,
  };
}
