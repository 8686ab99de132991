import { type Band, type BandSchedule, byBand } from '@evcs/domain/bands';
import { stationType } from '@evcs/domain/enums';
import { hourMs } from '@evcs/domain/time';
import { traitsOf } from './cities.ts';
import { between, seededRandom } from './random.ts';
import type { DemoStation } from './world.ts';

/** In 1/10,000 yuan per kWh. */
export interface Prices {
  electricity: Record<Band, number>;
  service: number;
}

const gridPrices: Record<Band, number> = { cusp: 12_064, peak: 9014, flat: 6900, valley: 3784 };

const day: [band: Band, fromHour: number, untilHour: number][] = [
  ['valley', 0, 8],
  ['peak', 8, 11],
  ['valley', 11, 13],
  ['flat', 13, 17],
  ['peak', 17, 19],
  ['cusp', 19, 21],
  ['peak', 21, 22],
  ['valley', 22, 24],
];

/** The same bands as the feed needs them, to name the band of a bill's periods. */
export const bandSchedule: BandSchedule = day.map(([band, from, until]) => ({
  band,
  hours: [[from * 60, until * 60]],
  months: [],
}));

const bandsByHour = day.flatMap(([band, from, until]) =>
  Array.from({ length: until - from }, () => band),
);

const toWholeFen = (price: number) => Math.round(price / 100) * 100;

/** Prices differ by city, operator and station. A fleet pays half the service fee at its own depot. */
export function pricesOf(
  station: Pick<DemoStation, 'code' | 'operator' | 'site' | 'layout'>,
): Prices {
  const { code, operator, site, layout } = station;
  const random = seededRandom('prices', code);
  const city = traitsOf(site.city.code);
  const markup = city.electricityPrice * between(random, 0.97, 1.05);
  const isDepot =
    layout.type === stationType.code.bus || layout.type === stationType.code.sanitation;
  const share = (isDepot ? 0.5 : 1) * (site.urban ? 1 : 0.9) * between(random, 0.85, 1.15);
  return {
    electricity: byBand((band) => toWholeFen(gridPrices[band] * markup)),
    service: toWholeFen(operator.servicePrice * city.servicePrice * share),
  };
}

/** The stretches in one band between two times, which are given in ms since a midnight. */
export function stretchesOf(fromMs: number, toMs: number) {
  const stretches: { fromMs: number; toMs: number; band: Band }[] = [];
  for (let hour = Math.floor(fromMs / hourMs); hour * hourMs < toMs; hour++) {
    const band = bandsByHour[hour % 24] ?? 'flat';
    const endMs = Math.min(toMs, (hour + 1) * hourMs);
    const last = stretches.at(-1);
    if (last?.band === band) last.toMs = endMs;
    else stretches.push({ fromMs: Math.max(fromMs, hour * hourMs), toMs: endMs, band });
  }
  return stretches;
}
