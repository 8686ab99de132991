import { hash } from 'node:crypto';
import { bands, bandsAddUp } from '@evcs/domain/bands';
import type { HoldReason } from '@evcs/domain/orders';
import type { BillFields, StoredOrder, TariffPeriod } from '../tables.ts';
import type { RefundProblem } from './stated-refund.ts';

export interface Bill extends BillFields {
  /** Without one, the bill is matched to an order by what it says, or else gets a derived number. */
  orderNo: string | null;
}

export interface NumberedBill extends Bill {
  orderNo: string;
}

export interface BillOutcome {
  orderNo: string;
  /**
   * - `booked`, `held`: it is now the order's bill.
   * - `completed`: it filled in values that the order's bill lacked, or raised its refund.
   * - `repeated`: it was seen before, and changed nothing.
   * - `conflict`: it differs from the order's decided bill, and is kept beside it.
   * - `skipped`: it has no number, and its connector has another bill's order with that start.
   */
  result: 'booked' | 'held' | 'completed' | 'repeated' | 'conflict' | 'skipped';
  /** Whether this bill is the first that was heard of its order. */
  isNew: boolean;
  holdReason?: HoldReason;
  /** Where its order is booked, or in a dry run would be. */
  place: Pick<StoredOrder, 'stationId' | 'cityCode'>;
  refundProblem?: RefundProblem;
  /** Faults in the operator's data that do not stop a bill. */
  findings: ('feesDoNotAddUp' | 'bandsDoNotAddUp' | 'overlap')[];
}

/** Stored orders are found by this number, so the way it is made must never change. */
export function derivedNumberOf(bill: BillFields): string {
  const { namedStation, pileCode, connectorCode, startedAt } = bill;
  const digest = hash('sha256', JSON.stringify([namedStation, pileCode, connectorCode, startedAt]));
  return `F${digest.slice(0, 20).toUpperCase()}`;
}

/** A second charge with the same place and start has a suffix. */
export const derivedNumberPattern = /^F[0-9A-F]{20}(-[0-9A-F]{8})?$/;

export const isDerivedNumber = (orderNo: string): boolean => derivedNumberPattern.test(orderNo);

export type Figures = Pick<
  StoredOrder,
  | 'connectorCode'
  | 'startedAt'
  | 'endedAt'
  | 'energyWh'
  | 'electricityFen'
  | 'serviceFen'
  | 'totalFen'
>;

/** Every value of every period, the earliest period first. */
export const periodValues = (periods: readonly TariffPeriod[] = []): (number | null)[] =>
  periods
    .toSorted((a, b) => a.startedAt.getTime() - b.startedAt.getTime())
    .flatMap((period) => [
      period.startedAt.getTime(),
      period.endedAt.getTime(),
      period.electricityPrice ?? null,
      period.servicePrice ?? null,
      period.energyWh ?? null,
      period.electricityFen ?? null,
      period.serviceFen ?? null,
    ]);

/** Two bills have the same fingerprint if they say exactly the same about their charge. */
export const fingerprintOf = (bill: BillFields): string =>
  hash(
    'sha256',
    JSON.stringify([
      bill.namedStation,
      bill.connectorCode,
      bill.startedAt.getTime(),
      bill.endedAt.getTime(),
      bill.energyWh,
      bill.electricityFen,
      bill.serviceFen,
      bill.totalFen,
      bill.stopReason,
      periodValues(bill.periods),
      ...(bill.bands ? [bands.map((band) => bill.bands?.[band])] : []),
    ]),
    'base64url',
  );

export const feesAddUp = ({ electricityFen, serviceFen, totalFen }: Figures): boolean =>
  electricityFen === null ||
  serviceFen === null ||
  totalFen === null ||
  electricityFen + serviceFen === totalFen;

/** The faults that a bill shows by itself. */
export function findingsOf(bill: BillFields): BillOutcome['findings'] {
  const findings: BillOutcome['findings'] = [];
  if (!feesAddUp(bill) && !bill.hasRoundedFees) findings.push('feesDoNotAddUp');
  if (bill.bands && !bandsAddUp(bill.bands, bill.energyWh)) findings.push('bandsDoNotAddUp');
  return findings;
}
