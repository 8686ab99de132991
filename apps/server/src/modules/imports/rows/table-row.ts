import type { Text } from '@evcs/domain/text';
import type { Merge, SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { BadCell, type CellFormat, cleanCell, shown } from '../cells/cell.ts';
import { whyGarbled } from '../cells/garbled.ts';
import type { Field } from '../columns/field.ts';
import type { FoundHeader } from '../columns/find-header.ts';
import type { Column } from '../columns/layout.ts';
import type { Position, Problem } from '../problem.ts';

/** Where a field's text comes from: a column, or one value for every row. */
export interface Source {
  name: string;
  /** Its place among the sources, under which a row remembers its text and value. */
  slot: number;
  column: Column | undefined;
  constant: string | undefined;
  format: CellFormat;
  isEncodingSure: boolean;
}

/** One row of data. Reading a bad cell gives null and records the problem. */
export class TableRow {
  readonly position: Position;
  readonly problems: Problem[] = [];
  /** What its sender should know, though the row is stored. */
  readonly warnings: Problem[] = [];
  readonly source: SheetRow;
  readonly header: FoundHeader;
  /** A question about it is open, so it is neither good nor bad yet. */
  isInQuestion = false;
  readonly #sources: ReadonlyMap<Field, Source>;
  readonly #texts: (string | undefined)[] = [];
  readonly #parsed: unknown[] = [];

  constructor(source: SheetRow, header: FoundHeader, sources: ReadonlyMap<Field, Source>) {
    this.position = { sheet: source.sheet.name, line: source.line };
    this.source = source;
    this.header = header;
    this.#sources = sources;
  }

  has(field: Field): boolean {
    return this.#sources.has(field);
  }

  /** The cell's value or its fault, without recording a problem. */
  peek<Value>(field: Field<Value>): Value | null | BadCell {
    const source = this.#sources.get(field);
    if (!source) return null;
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a slot holds only its own field's value
    return (this.#parsed[source.slot] ??= field.parse(this.textOf(field), source.format)) as
      | Value
      | null
      | BadCell;
  }

  /** The cell's number, if it has one. With `format`, as it would be read under those settings. */
  figure(field: Field, format?: Partial<CellFormat>): number | null {
    const source = this.#sources.get(field);
    const value =
      format && source
        ? field.parse(this.textOf(field), { ...source.format, ...format })
        : this.peek(field);
    return typeof value === 'number' ? value : null;
  }

  /** With `text`, that is read in place of the cell, as a time is once its date stands before it. */
  read<Value>(field: Field<Value>, text?: string): Value | null {
    const source = this.#sources.get(field);
    if (!source) return null;
    const parsed = text === undefined ? this.peek(field) : field.parse(text, source.format);
    const value =
      typeof parsed === 'number'
        ? parsed
        : (whyGarbled(this.textOf(field), source.isEncodingSure) ?? parsed);
    if (!(value instanceof BadCell)) return value;
    this.reject(value.cause, field);
    return null;
  }

  require<Value>(field: Field<Value>, text?: string): Value | null {
    const value = this.read(field, text);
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
    const column = this.header.layout.columns[index];
    return {
      ...this.position,
      column: shown(column?.text ?? ''),
      field: column?.field,
      value: shown(cleanCell(this.source.cells[index] ?? '')),
      cause,
    };
  }

  placeOf(field: Field): Omit<Problem, 'cause'> {
    const source = this.#sources.get(field);
    const value = shown(this.textOf(field));
    return { ...this.position, column: source?.column?.text, field: source?.name, value };
  }

  /** Only the first cause is kept for each field. */
  reject(cause: Text, field?: Field): void {
    const problem: Problem = { ...(field ? this.placeOf(field) : this.position), cause };
    if (this.problems.every((known) => known.field !== problem.field)) this.problems.push(problem);
  }

  textOf(field: Field): string {
    const source = this.#sources.get(field);
    if (!source) return '';
    const { slot, column, constant } = source;
    return (this.#texts[slot] ??= cleanCell(
      (column ? this.source.cells[column.index] : constant) ?? '',
    ));
  }
}
