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
