import type { CellValue } from '@cj-tech-master/excelts';
import { dayMs } from '@evcs/domain/time';

/** The digits that Excel keeps of a number. */
const precision = 15;

/** A larger value is a whole date, though its format may show only the time. */
const longestTimeDays = 10_000;

/** Chinese Excel's built-in time formats. A workbook gives only their ids, which neither library knows. */
export const chineseTimeFormats = {
  32: 'h"时"mm"分"',
  33: 'h"时"mm"分"ss"秒"',
  34: '上午/下午h"时"mm"分"',
  35: '上午/下午h"时"mm"分"ss"秒"',
  55: '上午/下午h"时"mm"分"',
  56: '上午/下午h"时"mm"分"ss"秒"',
};

interface Book {
  serialEpoch: number;
  decimalComma: boolean;
  /** The workbook was saved without calculating its formulas, whose results some programs then write as 0. */
  isUncalculated: boolean;
}

/** A date becomes its serial number, as it is in some CSV files. A time without a date becomes H:MM:SS. */
export function cellText(value: CellValue, format: unknown, book: Book): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number') {
    if (Math.abs(value) <= longestTimeDays && isTimeFormat(format)) return timeText(value);
    return numberText(value, format).replace('.', book.decimalComma ? ',' : '.');
  }
  if (typeof value !== 'object') return String(value);
  if (value instanceof Date)
    return cellText((value.getTime() - book.serialEpoch) / dayMs, format, book);
  if ('richText' in value) return value.richText?.map((run) => run.text).join('') ?? '';
  if ('error' in value) return value.error;
  // A formula that was never calculated must not pass for an empty cell.
  if (!('result' in value) || (book.isUncalculated && value.result === 0)) return '#FORMULA!';
  return cellText(value.result, format, book);
}

/** Whether a number format shows hours, minutes or seconds, and nothing else. */
function isTimeFormat(format: unknown): boolean {
  if (typeof format !== 'string' || !/[hs]|\[m/i.test(format)) return false;
  const [codes = ''] = format
    .replaceAll(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|AM\/PM|A\/P|上午\/下午/gi, '')
    .split(';');
  return /[hs]|\[m/i.test(codes) && /^(?:s\]?\.0+|[hms:.[\]\s\p{Script=Han}])+$/iu.test(codes);
}

/** Whole days are kept as hours, even where the format hides them: 25 hours are not one hour. */
function timeText(days: number): string {
  const seconds = Math.round((Math.abs(days) * dayMs) / 1000);
  const minutesAndSeconds = new Date(seconds * 1000).toISOString().slice(14, 19);
  return `${days < 0 && seconds > 0 ? '-' : ''}${Math.floor(seconds / 3600)}:${minutesAndSeconds}`;
}

/**
 * Formats a number as Excel shows it: without binary noise, with an id's leading zeros, and with an
 * exponent once digits are lost.
 */
function numberText(value: number, format: unknown): string {
  if (Number.isNaN(value)) return '#VALUE!';
  const rounded = Number(value.toPrecision(precision));
  if (Math.abs(rounded) >= 10 ** precision) return rounded.toExponential();
  const zeros = typeof format === 'string' && /^0+$/.test(format) ? format.length : 0;
  return Number.isInteger(rounded) && rounded >= 0
    ? String(rounded).padStart(zeros, '0')
    : String(rounded);
}
