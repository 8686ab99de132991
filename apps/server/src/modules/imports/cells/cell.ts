import type { Text } from '@evcs/domain/text';

export const dateOrders = ['ymd', 'mdy', 'dmy'] as const;
export type DateOrder = (typeof dateOrders)[number];

export const decimalMarks = ['point', 'comma'] as const;
export type DecimalMark = (typeof decimalMarks)[number];

/** What a parser must know beyond the cell itself. */
export interface CellFormat {
  dateOrder?: DateOrder | undefined;
  decimalMark: DecimalMark;
  serialEpoch: number;
  /** The column's unit, as a key of its field's units. */
  unit?: string | undefined;
}

/** Why a cell cannot be read. It is returned rather than thrown: a file may hold millions. */
export class BadCell {
  readonly cause: Text;

  constructor(zh: string, en: string) {
    this.cause = { zh, en };
  }
}

/** A parser returns null for a value that is unknown. */
export type CellParser<Value> = (text: string, format: CellFormat) => Value | null | BadCell;

/** Drops what exporters wrap around a value: padding, control characters and `="…"`. */
export function cleanCell(raw: string): string {
  if (!/[\p{C}=]/u.test(raw)) return raw.trim();
  return raw
    .replaceAll(/[\u200b\ufeff]/g, '')
    .replaceAll(/\p{Cc}+/gu, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1');
}

export function isUnknown(text: string): boolean {
  return /^(|[-–—－/]+|无|暂无|不详|未知|n\/a|null|\\N|unknown)$/i.test(text);
}
