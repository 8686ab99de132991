import type { DateOrder, DecimalMark } from '@evcs/contract/import-options';
import type { Text } from '@evcs/domain/text';

/** What a parser must know beyond the cell itself. */
export interface CellFormat {
  dateOrder?: DateOrder | undefined;
  decimalMark: DecimalMark;
  serialEpoch: number;
  /** The column's unit, as a key of its field's units. */
  unit?: string | undefined;
  /** What the sender has said that the column's words mean, by the folded word. */
  words?: ReadonlyMap<string, string> | undefined;
  /** A total is not stored, so it may be larger than a stored figure. */
  isTotal?: boolean;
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
  return /^(|[-–—－/\\?？]+|\[\]|\{\}|无|暂无|无数据|不详|未知|待定|待测|待补充?|n\/a|nan|none|null|\(null\)|\\N|unknown)$/i.test(
    text,
  );
}

/** Text without its case, width, spacing and punctuation, as headers and words are compared. */
export const fold = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_\-.·*:]/g, '');

const shownLength = 60;

/** The start of a cell, to be quoted in a message. */
export const shown = (text: string) => text.slice(0, shownLength).toWellFormed();
