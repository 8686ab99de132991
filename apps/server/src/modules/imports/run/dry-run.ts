import { hash } from 'node:crypto';
import { type Bill, type BillOutcome, fingerprintOf } from '../../orders/index.ts';

/** Numbers, unlike strings, let millions of rows be remembered in tens of megabytes. */
const digest = (text: string) => Number.parseInt(hash('sha1', text).slice(0, 13), 16);

/**
 * A dry run stores nothing, so no batch sees the ones before it. This corrects the outcome of a
 * bill whose order an earlier batch would have taken.
 */
export function createDryRunTracker() {
  const taken = new Map<number, number>();
  const held = new Set<number>();
  return (bill: Bill, outcome: BillOutcome): BillOutcome => {
    if (outcome.result !== 'booked' && outcome.result !== 'held') return outcome;
    const order = digest(outcome.orderNo);
    const fingerprint = digest(fingerprintOf(bill));
    const earlier = taken.get(order);
    if (earlier === fingerprint) return { ...outcome, result: 'repeated' };
    if (earlier !== undefined && !held.has(order)) return { ...outcome, result: 'conflict' };

    taken.set(order, fingerprint);
    if (outcome.result === 'held') held.add(order);
    else held.delete(order);
    return { ...outcome, isNew: outcome.isNew && earlier === undefined };
  };
}
