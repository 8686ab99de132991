import type { HoldReason } from '@evcs/domain/orders';
import { dayMs, hourMs, minuteMs, startOfDay } from '@evcs/domain/time';
import type { BillFields } from '../tables.ts';

const earliest = startOfDay('2010-01-01');
export const longestMs = 30 * dayMs;
/** An operator's clock may run a little ahead of ours. */
const clockSkewMs = 5 * minuteMs;
const powerMargin = 1.2;
const energyMarginWh = 1000;

/** The power that is assumed where neither the connector's nor the pile's is known. */
const assumedW = 1_500_000;
/** ¥10 a kWh is one fen a Wh. */
const highestFenPerWh = 1;
const amountMarginFen = 50_000;

type Figures = Pick<
  BillFields,
  'startedAt' | 'endedAt' | 'energyWh' | 'electricityFen' | 'serviceFen' | 'totalFen'
>;

const mostEnergyWh = ({ startedAt, endedAt }: Figures, ratedW: number | null): number =>
  (powerMargin * (ratedW || assumedW) * (endedAt.getTime() - startedAt.getTime())) / hourMs +
  energyMarginWh;

export const hasTooMuchEnergy = (bill: Figures, ratedW: number | null): boolean =>
  (bill.energyWh ?? 0) > mostEnergyWh(bill, ratedW);

/** What no real charge could have. Staff must correct it before the bill can be booked. */
export function impossibilityOf(bill: Figures, now: Date): HoldReason | undefined {
  const { startedAt, endedAt, energyWh, electricityFen, serviceFen, totalFen } = bill;
  const durationMs = endedAt.getTime() - startedAt.getTime();
  // At spot prices the electricity fee alone can be negative, but not the total.
  const total = totalFen ?? (electricityFen ?? 0) + (serviceFen ?? 0);
  if ([energyWh, serviceFen, total].some((value) => (value ?? 0) < 0)) return 'negativeValue';
  if (durationMs < 0) return 'endsBeforeStart';
  if (startedAt < earliest) return 'tooEarly';
  if (endedAt.getTime() > now.getTime() + clockSkewMs) return 'inFuture';
  return durationMs > longestMs ? 'tooLong' : undefined;
}

export function isTooExpensive(bill: Figures, ratedW: number | null): boolean {
  const totalFen = bill.totalFen ?? (bill.electricityFen ?? 0) + (bill.serviceFen ?? 0);
  return (
    totalFen > (bill.energyWh ?? mostEnergyWh(bill, ratedW)) * highestFenPerWh + amountMarginFen
  );
}

/**
 * Why a bill cannot be believed, if it cannot. `ratedW` is its connector's power, or else its pile's.
 * Staff can book one as it is, unless it is impossible.
 */
export function holdReasonOf(
  bill: Figures,
  ratedW: number | null,
  now: Date,
): HoldReason | undefined {
  const impossibility = impossibilityOf(bill, now);
  if (impossibility) return impossibility;
  if (hasTooMuchEnergy(bill, ratedW)) return 'tooMuchEnergy';
  if (isTooExpensive(bill, ratedW)) return 'tooExpensive';
  return (bill.electricityFen ?? 0) < 0 ? 'negativeElectricityFee' : undefined;
}
