import type { CellValue } from '@cj-tech-master/excelts';
import { dayMs } from '@evcs/domain/time';

/** The digits that Excel keeps of a number. */
const precision = 15;

interface Book {
  serialEpoch: number;
  decimalComma: boolean;
  /** The workbook was saved without calculating its formulas, whose results some programs then write as 0. */
  isUncalculated: boolean;
}

/** A date becomes its serial number, as it is in some CSV files. */
export function cellText(value: CellValue, format: unknown, book: Book): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number')
    return numberText(value, format).replace('.', book.decimalComma ? ',' : '.');
  if (typeof value !== 'object') return String(value);
  if (value instanceof Date)
    return cellText((value.getTime() - book.serialEpoch) / dayMs, format, book);
  if ('richText' in value) return value.richText?.map((run) => run.text).join('') ?? '';
  if ('error' in value) return value.error;
  // A formula that was never calculated must not pass for an empty cell.
  if (!('result' in value) || (book.isUncalculated && value.result === 0)) return '#FORMULA!';
  return cellText(value.result, format, book);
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
