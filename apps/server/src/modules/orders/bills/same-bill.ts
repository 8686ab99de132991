import type { OrderSource } from '@evcs/domain/orders';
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

const sumOfFees = ({ electricityFen, serviceFen }: BillFields): number | null =>
  electricityFen === null || serviceFen === null ? null : electricityFen + serviceFen;

/**
 * Whether `sent` contradicts nothing in `known` and adds no figure to it. A value that `sent` leaves out
 * is no contradiction, unless `known` was held because that value was negative.
 */
export function repeats(sent: SourcedBill, known: SourcedBill): boolean {
  const [theirs, ours] = [sent.bill, known.bill];
  // An import works a missing total out from the two fees.
  const implied: Partial<BillFields> = { totalFen: sumOfFees(ours) };
  return (
    theirs.startedAt.getTime() === ours.startedAt.getTime() &&
    theirs.endedAt.getTime() === ours.endedAt.getTime() &&
    (theirs.connectorCode === null || theirs.connectorCode === ours.connectorCode) &&
    amounts.every((key) =>
      theirs[key] === null ? (ours[key] ?? 0) >= 0 : theirs[key] === (ours[key] ?? implied[key]),
    ) &&
    (theirs.stopReason === null ||
      ours.stopReason === null ||
      theirs.stopReason === ours.stopReason) &&
    !namesAnotherStation(sent, known) &&
    !hasOtherPeriods(theirs, ours)
  );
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
