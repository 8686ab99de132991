import type { Figure } from '../figures/figure.ts';
import type { Quantity } from '../values/format.ts';

export interface Series extends Pick<Figure, 'label' | 'unit' | 'places'> {
  kind: 'bar' | 'line';
  /** One for each of the chart's periods. */
  values: Quantity[];
}

export interface TrendProps {
  title: string;
  periods: string[];
  /** Where each period lies along the axis, when they are not evenly spaced. For lines only. */
  positions?: number[];
  /** With `positions`, the axis runs from the first of these to the last, and shows only them. */
  ticks?: { position: number; label: string }[];
  /** A level that gives the first series its scale, drawn as a dashed line. */
  reference?: { value: number; label: string };
  /** One point of the first series to name, such as its peak. */
  marked?: { period: string; label: string };
  /** Series in the same unit as the first use the left axis, and the others use the right. */
  series: Series[];
  /** The address that each period links to. The periods must be evenly spaced. */
  hrefs?: (string | undefined)[];
}

export const colourOf = (index: number) => `var(--evcs-chart-${(index % 3) + 1})`;

export const axisNumbers = (language: string) =>
  new Intl.NumberFormat(language, { notation: 'compact', maximumFractionDigits: 2 });

/** Removes the year from a day's label. */
export const axisPeriod = (period: string) => period.replace(/^\d{4}-(?=\d\d-)/, '');

/** How many ticks reach from zero to `highest`, in at most six steps of 1, 2 or 5 times a power of ten. */
export function ticksUpTo(highest: number): number {
  if (highest <= 0) return 6;
  const power = 10 ** Math.floor(Math.log10(highest / 6));
  const step = power * ([1, 2, 5].find((factor) => 6 * factor * power >= highest) ?? 10);
  return Math.ceil(highest / step) + 1;
}
