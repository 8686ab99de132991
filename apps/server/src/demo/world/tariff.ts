import { costOf } from '@evcs/domain/money';
import { hourMs } from '@evcs/domain/time';

/** Zhejiang's time-of-use price in 1/10,000 yuan per kWh, by hour of the day. */
function priceAt(hour: number): number {
  if (hour >= 22 || hour < 8 || (hour >= 11 && hour < 13)) return 3784;
  return hour >= 19 && hour < 21 ? 12_064 : 9014;
}

/** In fen, for energy drawn evenly between two times, given in ms since a midnight. */
export function electricityFee(wh: number, fromMs: number, toMs: number): number {
  let priceTimesMs = 0;
  for (let hour = Math.floor(fromMs / hourMs); hour * hourMs < toMs; hour++) {
    const ms = Math.min(toMs, (hour + 1) * hourMs) - Math.max(fromMs, hour * hourMs);
    priceTimesMs += priceAt(hour % 24) * ms;
  }
  return costOf(wh, Math.round(priceTimesMs / (toMs - fromMs)));
}
