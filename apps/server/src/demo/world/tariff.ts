import { costOf } from '@evcs/domain/money';
import { hourMs } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit/math';

/** Zhejiang's time-of-use price in 1/10,000 yuan per kWh, by hour of the day. */
function priceAt(hour: number): number {
  if (hour >= 22 || hour < 8 || (hour >= 11 && hour < 13)) return 3784;
  return hour >= 19 && hour < 21 ? 12_064 : 9014;
}

/** The stretches at one price between two times, which are given in ms since a midnight. */
export function stretchesOf(fromMs: number, toMs: number) {
  const stretches: { fromMs: number; toMs: number; price: number }[] = [];
  for (let hour = Math.floor(fromMs / hourMs); hour * hourMs < toMs; hour++) {
    const price = priceAt(hour % 24);
    const endMs = Math.min(toMs, (hour + 1) * hourMs);
    const last = stretches.at(-1);
    if (last?.price === price) last.toMs = endMs;
    else stretches.push({ fromMs: Math.max(fromMs, hour * hourMs), toMs: endMs, price });
  }
  return stretches;
}

/** In fen, for energy drawn evenly between two such times. */
export function electricityFee(wh: number, fromMs: number, toMs: number): number {
  const priceTimesMs = sumBy(
    stretchesOf(fromMs, toMs),
    (stretch) => stretch.price * (stretch.toMs - stretch.fromMs),
  );
  return costOf(wh, Math.round(priceTimesMs / (toMs - fromMs)));
}
