import type { OrderSource } from '@evcs/domain/orders';
import { omitBy } from 'es-toolkit';
import type { BillFields } from '../tables.ts';
import { periodValues } from './bill.ts';

/** A bill with its source and, where they are known, the assets that it was traced to. */
export interface SourcedBill {
  bill: BillFields;
  source: OrderSource;
  site?: { stationId: number | null; connectorId: number | null };
}

const fees = ['electricityFen', 'serviceFen', 'totalFen'] as const;
const amounts = ['energyWh', ...fees] as const;

/** The feed names a station by its id and a file often by its name, so words are compared only as a last resort. */
function namesAnotherStation(sent: SourcedBill, known: SourcedBill): boolean {
  const [name, knownName] = [sent.bill.namedStation, known.bill.namedStation];
  if (name === null || name === knownName || sent.site?.connectorId) return false;
  const stationId = known.site?.stationId;
  if (stationId) return (sent.site?.stationId ?? stationId) !== stationId;
  return knownName !== null && (sent.source === 'file') === (known.source === 'file');
}

function hasOtherPeriods({ periods: sent }: BillFields, { periods: known }: BillFields): boolean {
  if (!sent?.length || !known?.length) return false;
  const [ours, theirs] = [periodValues(known), periodValues(sent)];
  return (
    ours.length !== theirs.length ||
    theirs.some((value, index) => value !== null && value !== (ours[index] ?? value))
  );
}

/**
 * Whether no value that both bills know differs. A value that `sent` leaves out is no contradiction, unless
 * `known` was held because that value was negative.
 */
function agrees(sent: SourcedBill, known: SourcedBill): boolean {
  const [theirs, ours] = [sent.bill, known.bill];
  const isAlike = (key: 'connectorCode' | 'stopReason' | (typeof amounts)[number]) =>
    theirs[key] === null || ours[key] === null || theirs[key] === ours[key];
  const mayBeNegative = (key: string) => key === 'electricityFen' && (ours.totalFen ?? -1) >= 0;
  return (
    theirs.startedAt.getTime() === ours.startedAt.getTime() &&
    theirs.endedAt.getTime() === ours.endedAt.getTime() &&
    isAlike('connectorCode') &&
    isAlike('stopReason') &&
    amounts.every(
      (key) =>
        isAlike(key) && (theirs[key] !== null || (ours[key] ?? 0) >= 0 || mayBeNegative(key)),
    ) &&
    !namesAnotherStation(sent, known) &&
    !hasOtherPeriods(theirs, ours)
  );
}

/** Whether `sent` states a value that `known` lacks. */
function addsTo(sent: SourcedBill, known: SourcedBill): boolean {
  const [theirs, ours] = [sent.bill, known.bill];
  const adds = (
    key: 'connectorCode' | 'pileCode' | 'namedStation' | 'stopReason' | (typeof amounts)[number],
  ) =>
    theirs[key] !== null && ours[key] === null && !(key === 'totalFen' && sent.bill.isTotalImplied);
  return (
    amounts.some(adds) ||
    adds('connectorCode') ||
    adds('stopReason') ||
    (ours.connectorCode === null && adds('pileCode')) ||
    (known.site?.stationId === null && adds('namedStation')) ||
    (!!theirs.periods?.length && !ours.periods?.length)
  );
}

export const repeats = (sent: SourcedBill, known: SourcedBill): boolean =>
  agrees(sent, known) && !addsTo(sent, known);

/** The known bill with its unknown values filled in, unless `sent` contradicts it. */
export function filledIn(sent: SourcedBill, known: SourcedBill): BillFields | undefined {
  if (!agrees(sent, known)) return undefined;
  const stated = omitBy(known.bill, (value) => value === null || value === undefined);
  return { ...sent.bill, ...stated };
}

/**
 * Completes a file's row from the order's bill wherever the file has no column, so that accepting the row
 * erases nothing.
 */
export function completeRow(sent: SourcedBill, known: SourcedBill): BillFields {
  const [row, own] = [sent.bill, known.bill];
  const { namedStation, pileCode, connectorCode, electricityFen, serviceFen, totalFen } = own;
  const hasSamePlace = row.connectorCode === null && !namesAnotherStation(sent, known);
  const hasSameCost = fees.every((key) => row[key] === null || row[key] === own[key]);
  return {
    ...row,
    ...(hasSamePlace && {
      pileCode,
      connectorCode,
      namedStation: row.namedStation ?? namedStation,
    }),
    ...(hasSameCost && { electricityFen, serviceFen, totalFen }),
    stopReason: row.stopReason ?? own.stopReason,
    periods: own.periods,
  };
}
