import { orderLogEvent } from '@evcs/domain/enums';
import { holdReasonLabels, type OrderSource } from '@evcs/domain/orders';
import type { OrderPlace, StoredOrder } from '../../platform/db/tables/orders.ts';
import { billOf, type BillOutcome, feesAddUp, fingerprintOf, type NumberedBill } from './bill.ts';
import { holdReasonOf } from './hold-reason.ts';
import type { OtherBill } from './keep-bills.ts';
import type { LogEntry } from './order-log.ts';
import { afterBill, type Draft, isDecided } from './state-machine.ts';

export interface TracedBill {
  bill: NumberedBill;
  site: (OrderPlace & { ratedW: number | null }) | undefined;
  /** It had no number, and its connector has an order with that start. */
  hasTwin: boolean;
}

export interface Judgement {
  outcomes: BillOutcome[];
  /** Each changed order once, as it stands after the whole batch. */
  orders: Draft[];
  /** Those, and the orders that got a conflict. */
  touched: Draft[];
  otherBills: (OtherBill & { orderNo: string })[];
  log: (LogEntry & { orderNo: string })[];
}

interface Context {
  operatorId: string;
  source: OrderSource;
  now: Date;
  stored: readonly StoredOrder[];
  storedConflicts: readonly { orderNo: string; fingerprint: string }[];
}

/** A sender whose end time drifts with each resend would otherwise add one for ever. */
const maxOtherBills = 20;

/** Decides what each bill does, in turn, as if they had come one at a time. It writes nothing. */
export function judgeBills(bills: readonly TracedBill[], context: Context): Judgement {
  const { operatorId, source, now } = context;
  const known = new Map<string, Draft>(context.stored.map((order) => [order.orderNo, order]));
  const seen = new Set(
    context.storedConflicts.map(({ orderNo, fingerprint }) => fingerprint + orderNo),
  );
  const kept = new Map(
    [...Map.groupBy(context.storedConflicts, ({ orderNo }) => orderNo)].map(([orderNo, rows]) => [
      orderNo,
      rows.length,
    ]),
  );
  const changed = new Map<string, Draft>();
  const touched: Draft[] = [];
  const otherBills: Judgement['otherBills'] = [];
  const log: Judgement['log'] = [];

  function keep(bill: NumberedBill, state: OtherBill['state'], receivedAt: Date) {
    seen.add(fingerprintOf(bill) + bill.orderNo);
    kept.set(bill.orderNo, (kept.get(bill.orderNo) ?? 0) + 1);
    otherBills.push({ orderNo: bill.orderNo, bill, source, state, receivedAt });
  }

  const outcomes = bills.map(({ bill, site, hasTwin }): BillOutcome => {
    const { orderNo } = bill;
    const order = known.get(orderNo);
    const outcome = { orderNo, isNew: false, findings: [] };
    if (!order && hasTwin) return { ...outcome, result: 'skipped' };

    const earlier = order && billOf(order);
    if (order) {
      const fingerprint = fingerprintOf(bill);
      if ((earlier && fingerprint === fingerprintOf(earlier)) || seen.has(fingerprint + orderNo)) {
        return { ...outcome, result: 'repeated' };
      }
      if (isDecided(order)) {
        if ((kept.get(orderNo) ?? 0) >= maxOtherBills) return { ...outcome, result: 'repeated' };
        keep(bill, 'waiting', now);
        touched.push(order);
        return { ...outcome, result: 'conflict' };
      }
    }
    if (earlier) {
      keep(earlier, 'replaced', order.billedAt ?? now);
      log.push({ orderNo, at: now, event: orderLogEvent.code.billCorrected });
    }

    const holdReason = holdReasonOf(bill, site?.ratedW ?? null, now) ?? null;
    if (holdReason) {
      const note = holdReasonLabels[holdReason];
      log.push({ orderNo, at: now, event: orderLogEvent.code.billHeld, note });
    }
    const billed = afterBill(order, bill, { operatorId, source, site, holdReason, now });
    known.set(orderNo, billed);
    changed.set(orderNo, billed);
    touched.push(billed);
    return {
      orderNo,
      isNew: !order,
      findings: feesAddUp(bill) ? [] : ['feesDoNotAddUp'],
      ...(holdReason ? { result: 'held', holdReason } : { result: 'booked' }),
    };
  });
  return { outcomes, orders: [...changed.values()], touched, otherBills, log };
}
