import type { HoldReason } from '@evcs/domain/orders';
import { dayMs, hourMs, minuteMs, startOfDay } from '@evcs/domain/time';
import type { BillFields } from '../tables.ts';

const earliest = startOfDay('2010-01-01');
export const longestMs = 30 * dayMs;
/** An operator's clock may run a little ahead of ours. */
const clockSkewMs = 5 * minuteMs;
const powerMargin = 1.2;
const energyMarginWh = 1000;

/** Why a bill cannot be believed, if it cannot. `ratedW` is its connector's power, where known. */
export function holdReasonOf(
  bill: BillFields,
  ratedW: number | null,
  now: Date,
): HoldReason | undefined {
  const { startedAt, endedAt, energyWh, electricityFen, serviceFen, totalFen } = bill;
  const durationMs = endedAt.getTime() - startedAt.getTime();

  if ([energyWh, electricityFen, serviceFen, totalFen].some((value) => (value ?? 0) < 0))
    return 'negativeValue';
  if (durationMs < 0) return 'endsBeforeStart';
  if (startedAt < earliest) return 'tooEarly';
  if (endedAt.getTime() > now.getTime() + clockSkewMs) return 'inFuture';
  if (durationMs > longestMs) return 'tooLong';
  if (ratedW && (energyWh ?? 0) > (powerMargin * ratedW * durationMs) / hourMs + energyMarginWh) {
    return 'tooMuchEnergy';
  }
  return undefined;
}
