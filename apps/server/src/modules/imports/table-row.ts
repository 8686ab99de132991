import type { Text } from '@evcs/domain/text';
import type { SheetRow } from '../../platform/sheets/sheet-row.ts';
import { BadCell, cleanCell, type CellFormat } from './cells/cell.ts';
import type { Field } from './field.ts';
import type { FoundHeader } from './find-header.ts';
import type { Position, Problem } from './problem.ts';

/** Where a field's text comes from: a column, or one value for every row. */
export interface Source {
  name: string;
  header: string | undefined;
  format: CellFormat;
  textOf(cells: string[]): string | undefined;
}

const shownLength = 60;

/** One row of data. Reading a bad cell gives null and records the problem. */
export class TableRow {
  readonly position: Position;
  readonly problems: Problem[] = [];
  readonly source: SheetRow;
  readonly header: FoundHeader;
  readonly #sources: ReadonlyMap<Field, Source>;

  constructor(source: SheetRow, header: FoundHeader, sources: ReadonlyMap<Field, Source>) {
    this.position = { sheet: source.sheet.name, line: source.line };
    this.source = source;
    this.header = header;
    this.#sources = sources;
  }

  read<Value>(field: Field<Value>): Value | null {
    const source = this.#sources.get(field);
    if (!source) return null;
    const value = field.parse(this.#text(field), source.format);
    if (!(value instanceof BadCell)) return value;
    this.reject(value.cause, field);
    return null;
  }

  require<Value>(field: Field<Value>): Value | null {
    const value = this.read(field);
    if (value === null)
      this.reject({ zh: '缺少必填的值', en: 'gives no value, and one is needed' }, field);
    return value;
  }

  /** What the field's header notes in brackets. */
  noteOf(field: Field): string | undefined {
    return this.#sources.get(field)?.format.unit;
  }

  /** Only the first cause is kept for each field. */
  reject(cause: Text, field?: Field): void {
    const source = field && this.#sources.get(field);
    if (this.problems.some((problem) => problem.field === source?.name)) return;
    const value = field && this.#text(field).slice(0, shownLength).toWellFormed();
    this.problems.push({
      ...this.position,
      column: source?.header,
      field: source?.name,
      value,
      cause,
    });
  }

  #text(field: Field): string {
    return cleanCell(this.#sources.get(field)?.textOf(this.source.cells) ?? '');
  }
}
