import { formatDateTime } from '@evcs/domain/time';
import type { Language } from '@evcs/domain/text';

/** The placeholder for an unknown value, which must never be shown as 0. */
export const unknown = '—';

/** Money and energy arrive as decimal strings, and are shown without passing through a float. */
export type Quantity = string | number | null | undefined;

const isDecimal = (text: string): text is `${number}` => /^-?\d+(\.\d+)?$/.test(text);

const formats = new Map<number, Intl.NumberFormat>();

/** Making a format costs far more than using one, and a page has thousands of numbers. */
function formatWith(places: number): Intl.NumberFormat {
  const format =
    formats.get(places) ??
    new Intl.NumberFormat('en', { minimumFractionDigits: places, maximumFractionDigits: places });
  formats.set(places, format);
  return format;
}

/** Groups thousands. A string keeps its own decimals, and a number is rounded to `places`. */
export function formatNumber(value: Quantity, places = 0): string {
  if (value === null || value === undefined) return unknown;
  if (typeof value === 'number') return formatWith(places).format(value);
  return isDecimal(value) ? formatWith(value.split('.')[1]?.length ?? 0).format(value) : value;
}

/** Splits a large number into digits and a scale, such as 12.35 and 万, or 123.46 and K. */
export function compactParts(value: number, language: Language) {
  const parts = new Intl.NumberFormat(language, {
    notation: 'compact',
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  }).formatToParts(value);
  const join = (isScale: boolean) =>
    parts
      .filter(({ type }) => (type === 'compact') === isScale)
      .map((part) => part.value)
      .join('');
  return { digits: join(false), scale: join(true) };
}

export const formatPercent = (share: number | null | undefined): string =>
  share === null || share === undefined
    ? unknown
    : `${formatNumber(share * 100, 1).replace(/^-(?=0\.0$)/, '')}%`;

/** `part ÷ whole`, unknown when either is, or when the whole is nothing. */
export const shareOf = (part: Quantity, whole: Quantity): number | null =>
  part === null || part === undefined || !Number(whole) ? null : Number(part) / Number(whole);

/** Returns the relative change, such as 0.25 for a quarter more than before. */
export function changeOf(now: Quantity, before: Quantity): number | null {
  const share = shareOf(now, before);
  return share === null ? null : share - 1;
}

/** Formats an instant in Shanghai time, whatever the browser's time zone. */
export const formatTime = (instant: string | null | undefined): string =>
  instant ? formatDateTime(new Date(instant)) : unknown;

/** Formats a duration as h:mm:ss, which lines up in a column. */
export function formatDuration(seconds: number | null | undefined): string {
  if (seconds === null || seconds === undefined) return unknown;
  const twoDigits = (count: number) => String(Math.floor(count) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** A rounded headline: 55.9万 or 559K. A small figure stays whole. */
export function formatCompact(value: Quantity, language: Language): string {
  if (Math.abs(Number(value ?? 0)) < 10_000) return formatNumber(value && Number(value));
  const { digits, scale } = compactParts(Number(value), language);
  return digits + scale;
}
