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
  /** Those in the first one's unit share the left axis, and the others the right. */
  series: Series[];
}

export const colourOf = (index: number) => `var(--evcs-chart-${(index % 3) + 1})`;

export const axisNumbers = (language: string) =>
  new Intl.NumberFormat(language, { notation: 'compact', maximumFractionDigits: 2 });

/** A day goes without its year. */
export const axisPeriod = (period: string) => period.replace(/^\d{4}-(?=\d\d-)/, '');
