import type { Text } from '@evcs/domain/text';
import type { Merge, SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { BadCell, type CellFormat, cleanCell } from '../cells/cell.ts';
import { whyGarbled } from '../cells/garbled.ts';
import type { Field } from '../columns/field.ts';
import type { FoundHeader } from '../columns/find-header.ts';
import type { Column } from '../columns/recognise-columns.ts';
import type { Position, Problem } from '../problem.ts';

/** Where a field's text comes from: a column, or one value for every row. */
export interface Source {
  name: string;
  column: Column | undefined;
  constant: string | undefined;
  format: CellFormat;
  isEncodingSure: boolean;
}

const shownLength = 60;
const shown = (text: string) => text.slice(0, shownLength).toWellFormed();

/** One row of data. Reading a bad cell gives null and records the problem. */
export class TableRow {
  readonly position: Position;
  readonly problems: Problem[] = [];
  /** What its sender should know, though the row is stored. */
  readonly warnings: Problem[] = [];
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
    const text = this.textOf(field);
    const parsed = field.parse(text, source.format);
    const value =
      typeof parsed === 'number' ? parsed : (whyGarbled(text, source.isEncodingSure) ?? parsed);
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

  mergeOf(field: Field): Merge | undefined {
    return this.source.merges?.[this.#sources.get(field)?.column?.index ?? -1];
  }

  /** The file stops in this field's cell, without a line break. */
  stopsIn(field: Field): boolean {
    const { isOpenEnded = false, cells } = this.source;
    return isOpenEnded && this.#sources.get(field)?.column?.index === cells.length - 1;
  }

  /** Adds a remark about the cell at this position, whether or not a field is read from it. */
  remarkOn(index: number, cause: Text): Problem {
    const { headers, columns } = this.header;
    return {
      ...this.position,
      column: shown(cleanCell(headers[index] ?? '')),
      field: columns.find((column) => column.index === index)?.field,
      value: shown(cleanCell(this.source.cells[index] ?? '')),
      cause,
    };
  }

  placeOf(field: Field): Omit<Problem, 'cause'> {
    const source = this.#sources.get(field);
    const value = shown(this.textOf(field));
    return { ...this.position, column: source?.column?.header, field: source?.name, value };
  }

  /** Only the first cause is kept for each field. */
  reject(cause: Text, field?: Field): void {
    const problem: Problem = { ...(field ? this.placeOf(field) : this.position), cause };
    if (this.problems.every((known) => known.field !== problem.field)) this.problems.push(problem);
  }

  textOf(field: Field): string {
    const { column, constant } = this.#sources.get(field) ?? {};
    return cleanCell((column ? this.source.cells[column.index] : constant) ?? '');
  }
}
