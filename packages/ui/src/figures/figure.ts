import { formatNumber, type Quantity, unknown } from '../values/format.ts';
import type { TrendPoint } from './sparkline.tsx';

export interface FigureChange {
  label: string;
  value: number | null;
  /** The days that it is compared with. */
  base?: string;
}

export interface Figure {
  label: string;
  value: Quantity;
  /** Decimals for a number. A decimal string keeps its own. */
  places?: number;
  /** `¥` goes before the value, and any other unit after it. */
  unit?: string;
  /** Explains how the figure is calculated. */
  hint?: string;
  /** What a reader must know beside it, such as the gaps in a sum. */
  note?: string;
  /** Several changes take the place of a large figure's exact value, which then shows on hover. */
  change?: FigureChange | FigureChange[];
  /** Drawn as a small line beside the value. */
  trend?: TrendPoint[];
  /** A link to the list behind the figure, from `usePage().linkTo`. */
  href?: string;
}

export const yuan = '¥';

/** The sign goes before the currency: -¥1.38. */
export const withYuan = (digits: string): string => digits.replace(/^-?/, `$&${yuan}`);

/** Formats a figure with its unit, such as ¥834.65 or 740.760 kWh. An unknown value is a dash. */
export function formatFigure({
  value,
  places,
  unit,
}: Pick<Figure, 'value' | 'places' | 'unit'>): string {
  const digits = formatNumber(value, places);
  if (!unit || digits === unknown) return digits;
  return unit === yuan ? withYuan(digits) : `${digits} ${unit}`;
}
