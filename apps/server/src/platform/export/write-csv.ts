import { formatDateTime } from '@evcs/domain/time';
import type { Cell, CellKind, Table } from './sheet.ts';

const byteOrderMark = '\uFEFF';
const startsFormula = /^\s*[=+\-@＝＋－＠]/;
/** Matches text that a spreadsheet would turn into a number or a date, losing digits and leading zeros. */
const looksNumeric = /^[\d\s.,:/%eE+-]+$/;

const needsQuotes = /[",;\t\r\n]/;

const quoted = (text: string) =>
  needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

function asText(text: string): string {
  if (startsFormula.test(text)) return `'${text}`;
  return looksNumeric.test(text) ? `${text}\t` : text;
}

function toField(cell: Cell, kind: CellKind | undefined): string {
  if (cell === null) return '';
  if (kind === 'time') return formatDateTime(new Date(cell));
  if (kind === 'percent') return `${(Number(cell) * 100).toFixed(2)}%`;
  return quoted(kind === 'text' ? asText(String(cell)) : String(cell));
}

const line = (fields: string[]): string => `${fields.join()}\r\n`;

/** UTF-8 with a byte-order mark, without which Excel and WPS misread Chinese. */
export async function* writeCsv({ columns, batches }: Table): AsyncGenerator<string> {
  yield byteOrderMark + line(columns.map(({ header }) => quoted(header)));
  for await (const rows of batches) {
    yield rows
      .map((row) => line(row.map((cell, index) => toField(cell, columns[index]?.kind))))
      .join('');
  }
}
