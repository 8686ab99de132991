import { formatDateTime } from '@evcs/domain/time';
import { stringify } from 'csv-stringify/sync';
import type { Cell, CellKind, Table } from './sheet.ts';

const byteOrderMark = '\uFEFF';
const startsFormula = /^\s*[=+\-@＝＋－＠]/;
/** Matches text that a spreadsheet would turn into a number or a date, losing digits and leading zeros. */
const looksNumeric = /^[\d\s.,:/%eE+-]+$/;

function asText(text: string): string {
  if (startsFormula.test(text)) return `'${text}`;
  return looksNumeric.test(text) ? `${text}\t` : text;
}

function toField(cell: Cell, kind: CellKind | undefined): Cell {
  if (cell === null) return null;
  if (kind === 'time') return formatDateTime(new Date(cell));
  if (kind === 'percent') return `${(Number(cell) * 100).toFixed(2)}%`;
  return kind === 'text' ? asText(String(cell)) : cell;
}

const lines = (rows: Cell[][]): string =>
  stringify(rows, { record_delimiter: 'windows', quoted_match: /[\t\r\n;]/ });

/** UTF-8 with a byte-order mark, without which Excel and WPS misread Chinese. */
export async function* writeCsv({ columns, batches }: Table): AsyncGenerator<string> {
  yield byteOrderMark + lines([columns.map(({ header }) => header)]);
  for await (const rows of batches) {
    yield lines(rows.map((row) => row.map((cell, index) => toField(cell, columns[index]?.kind))));
  }
}
