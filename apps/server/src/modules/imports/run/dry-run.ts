import {
  type Bill,
  type BillOutcome,
  digestOf,
  fingerprintOf,
  minuteOf,
  namesOneConnector,
} from '../../orders/index.ts';

/** Different rows with one derived number are different cars, unless they overlap on one connector. */
function chargeOf(bill: Bill, { orderNo }: BillOutcome): string {
  if (bill.orderNo !== null) return orderNo;
  const [derivedNo = orderNo] = orderNo.split('-');
  const keepsConnectorBusy =
    namesOneConnector(bill) && minuteOf(bill.endedAt) > minuteOf(bill.startedAt);
  return keepsConnectorBusy
    ? derivedNo
    : `${derivedNo} ${fingerprintOf(bill)} ${bill.details?.plate}`;
}

/**
 * A dry run stores nothing, so no batch sees the ones before it. This corrects the outcome of a
 * bill whose order an earlier batch would have taken.
 */
export function createDryRunTracker() {
  const taken = new Map<number, number>();
  const held = new Set<number>();
  return (bill: Bill, outcome: BillOutcome): BillOutcome => {
    if (outcome.result !== 'booked' && outcome.result !== 'held') return outcome;
    const order = digestOf(chargeOf(bill, outcome));
    const fingerprint = digestOf(fingerprintOf(bill));
    const earlier = taken.get(order);
    if (earlier === fingerprint) return { ...outcome, result: 'repeated' };
    if (earlier !== undefined && !held.has(order)) return { ...outcome, result: 'conflict' };

    taken.set(order, fingerprint);
    if (outcome.result === 'held') held.add(order);
    else held.delete(order);
    return { ...outcome, isNew: outcome.isNew && earlier === undefined };
  };
}
