import { orderLogEvent } from '@evcs/domain/enums';
import { formatYuan } from '@evcs/domain/money';
import { holdReasonLabels, type OrderSource } from '@evcs/domain/orders';
import type { OrderPlace } from '../../assets/index.ts';
import type { LogEntry } from '../order-log.ts';
import { placeOrder } from '../place-order.ts';
import { afterBill, type Draft, isBooked, isDecided } from '../state-machine.ts';
import type { BillFields, Refund, StoredOrder } from '../tables.ts';
import { type BillOutcome, findingsOf, type NumberedBill } from './bill.ts';
import { holdReasonOf } from './hold-reason.ts';
import type { OtherBill } from './keep-bills.ts';
import type { Revision } from './revise-orders.ts';
import { completeRow, filledIn, repeats, type SourcedBill } from './same-bill.ts';
import { judgeRefund } from './stated-refund.ts';
import { billOf } from './stored-bill.ts';

export interface TracedBill {
  bill: NumberedBill;
  site: (OrderPlace & { ratedW: number | null }) | undefined;
  /** The bill had no number, and its connector was busy with another bill's order. */
  isSkipped: boolean;
}

export interface Judgement {
  outcomes: BillOutcome[];
  /** Each changed order once, as it stands after the whole batch. */
  orders: Draft[];
  /** The orders that were already booked, and that a bill of this batch completed. */
  revisions: Revision[];
  /** The changed orders, and the orders that got a conflict. */
  touched: Draft[];
  otherBills: (OtherBill & { orderNo: string })[];
  log: (LogEntry & { orderNo: string })[];
}

interface Context {
  operatorId: string;
  source: OrderSource;
  now: Date;
  /** Finds the site of a stored order's bill, once another bill has completed it. */
  siteOf: (bill: BillFields, source: OrderSource) => TracedBill['site'];
  stored: readonly StoredOrder[];
  storedConflicts: readonly (SourcedBill & { orderNo: string })[];
}

/** Without this limit, a sender whose end time drifts with each resend would add conflicting bills for ever. */
const maxOtherBills = 20;

const completedNote = { zh: '补全了此前缺少的数值', en: 'Values that were missing were filled in' };

const refundNote = (refund: Refund) =>
  refund === 'all'
    ? { zh: '据导入文件，已全额退款', en: 'In full, as an imported file states' }
    : {
        zh: `据导入文件，共 ${formatYuan(refund)} 元`,
        en: `¥${formatYuan(refund)} in all, as an imported file states`,
      };

type Verdict = Omit<BillOutcome, 'place'>;

const hasSameBasis = (a: BillFields, b: BillFields): boolean =>
  (
    ['energyWh', 'electricityFen', 'serviceFen', 'totalFen', 'connectorCode', 'pileCode'] as const
  ).every((key) => a[key] === b[key]);

/** Decides what each bill does, in turn, as if they had come one at a time. It writes nothing. */
export function judgeBills(bills: readonly TracedBill[], context: Context): Judgement {
  const { operatorId, source, now } = context;
  const known = new Map<string, Draft>(context.stored.map((order) => [order.orderNo, order]));
  const kept: Map<string, SourcedBill[]> = Map.groupBy(
    context.storedConflicts,
    ({ orderNo }) => orderNo,
  );
  const changed = new Map<string, Draft>();
  const touched: Draft[] = [];
  const booked = new Map(context.stored.filter(isBooked).map((order) => [order.orderNo, order]));
  const otherBills: Judgement['otherBills'] = [];
  const log: Judgement['log'] = [];

  function keep(orderNo: string, other: OtherBill) {
    kept.set(orderNo, [...(kept.get(orderNo) ?? []), other]);
    otherBills.push({ orderNo, ...other });
  }

  function store(order: Draft) {
    known.set(order.orderNo, order);
    changed.set(order.orderNo, order);
    touched.push(order);
  }

  /** `isCurrent` says that the bill is, or repeats, the one that its order now has. */
  function judgeBill(traced: TracedBill): Verdict & { isCurrent?: boolean } {
    let { bill, site } = traced;
    const { orderNo } = bill;
    const order = known.get(orderNo);
    const outcome = { orderNo, isNew: false, findings: [] };
    if (traced.isSkipped) return { ...outcome, result: 'skipped' };

    const earlier = order && billOf(order);
    let isFilledIn = false;
    if (order) {
      const sent = { bill, source, site };
      const own = earlier && { bill: earlier, source: order.source, site: order };
      const others = kept.get(orderNo) ?? [];
      if (own && repeats(sent, own))
        return { ...outcome, result: 'repeated', isCurrent: !order.closedAt };
      if (others.some((other) => repeats(sent, other))) return { ...outcome, result: 'repeated' };
      const filled = own && !order.closedAt ? filledIn(sent, own) : undefined;
      if (filled) {
        bill = { ...filled, orderNo };
        site = context.siteOf(bill, order.source);
        isFilledIn = true;
      } else if (isDecided(order)) {
        if (others.length >= maxOtherBills) return { ...outcome, result: 'repeated' };
        const whole = own && source === 'file' ? completeRow(sent, own) : bill;
        keep(orderNo, { bill: whole, source, state: 'waiting', receivedAt: now });
        touched.push(order);
        return { ...outcome, result: 'conflict' };
      }
    }
    if (isFilledIn)
      log.push({ orderNo, at: now, event: orderLogEvent.code.billCorrected, note: completedNote });
    else if (earlier) {
      const receivedAt = order.billedAt ?? now;
      keep(orderNo, { bill: earlier, source: order.source, state: 'replaced', receivedAt });
      log.push({ orderNo, at: now, event: orderLogEvent.code.billCorrected });
    }

    const wasBooked = isFilledIn && order !== undefined && isBooked(order);
    // Staff may have accepted the order's figures as they were, so only new figures are judged.
    const keepsVerdict = wasBooked && earlier && hasSameBasis(bill, earlier);
    const holdReason = keepsVerdict
      ? order.holdReason
      : (holdReasonOf(bill, site?.ratedW ?? null, now) ?? null);
    if (holdReason && !keepsVerdict) {
      const note = holdReasonLabels[holdReason];
      log.push({ orderNo, at: now, event: orderLogEvent.code.billHeld, note });
    }
    const billed = afterBill(
      order,
      { ...bill, refundFen: undefined },
      { operatorId, source, site, holdReason, now },
    );
    // A completed order stays that of the feed or the import which brought it.
    if (isFilledIn && order)
      Object.assign(billed, { source: order.source }, wasBooked && { billedAt: order.billedAt });
    store(billed);
    return {
      orderNo,
      isCurrent: true,
      isNew: !order,
      findings: findingsOf(bill),
      ...(holdReason && !keepsVerdict
        ? { result: 'held', holdReason }
        : { result: wasBooked ? 'completed' : 'booked' }),
    };
  }

  /** A refund is no part of what makes two bills the same, since it comes later than the charge. */
  function takeRefund(order: Draft, refundFen: Refund, verdict: Verdict): Verdict {
    const standing = judgeRefund(order, refundFen);
    const bill = billOf(order);
    if (standing === 'same' || !bill) return verdict;
    if (standing !== 'higher') return { ...verdict, refundProblem: standing };
    const { orderNo, holdReason, billedAt } = order;
    const billing = { operatorId, source: order.source, site: order, holdReason };
    store(afterBill(order, { ...bill, refundFen }, { ...billing, now: billedAt ?? now }));
    log.push({ orderNo, at: now, event: orderLogEvent.code.refunded, note: refundNote(refundFen) });
    return verdict.result === 'repeated' ? { ...verdict, result: 'completed' } : verdict;
  }

  const outcomes = bills.map((traced): BillOutcome => {
    const { isCurrent, ...verdict } = judgeBill(traced);
    const { orderNo, refundFen, place } = traced.bill;
    const order = known.get(orderNo);
    const { stationId, cityCode } = order ?? placeOrder(traced.site, place);
    const hasRefund = order && isCurrent && refundFen !== undefined;
    return {
      ...(hasRefund ? takeRefund(order, refundFen, verdict) : verdict),
      place: { stationId, cityCode },
    };
  });
  const orders = [...changed.values()].filter(({ orderNo }) => !booked.has(orderNo));
  const revisions = [...changed.values()].flatMap((after) => {
    const before = booked.get(after.orderNo);
    return before ? [{ before, after: { ...after, id: before.id } }] : [];
  });
  return { outcomes, orders, revisions, touched, otherBills, log };
}
