import type { ReadOptions } from '@evcs/contract/import-options';
import type { Text } from '@evcs/domain/text';
import { type Sheet, type SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { type CellFormat, cleanCell, fold, isUnknown, shown } from '../cells/cell.ts';
import { amountOf, money, unclearMark } from '../cells/number.ts';
import type { FileKind } from './file-kind.ts';
import { hasUnit, noteOf } from './header.ts';
import type { Fitting, PlacedHeader } from './recognise-columns.ts';

export interface Column extends PlacedHeader {
  /** What `--map` calls it: its header, or its number if another column has the same. */
  key: string;
  field?: string | undefined;
  /** The unit, or whatever else its header notes in brackets. */
  unit?: string | undefined;
  /** Why it is left out although its header is known. */
  unneeded?: Text;
  /** Its cells in the first rows. */
  cells: string[];
  /** Its distinct values so far, while it has few. */
  values: Set<string>;
}

/** A column with more distinct values than this holds no statuses or kinds, and is not watched further. */
const watchedValues = 60;

const inHundredths = amountOf(money);

/** One sheet's columns with their fields and first rows, from which questions are asked. */
export class Layout {
  readonly kind: FileKind;
  readonly options: ReadOptions;
  readonly sheet: Sheet;
  readonly columns: Column[];
  /** By field, the columns that fit it equally well, or none if its mapped header is missing. */
  readonly undecided = new Map<string, Column[]>();
  /** The text of the rows above the header, and of the notes that have been met below it. */
  readonly notes: string[];
  readonly #byField = new Map<string, Column>();
  #read: [string, Column][] | undefined;
  #watched: Column[] | undefined;

  constructor(
    kind: FileKind,
    options: ReadOptions,
    table: {
      sheet: Sheet;
      headers: PlacedHeader[];
      fitting: Fitting;
      titles: string[];
      rows: SheetRow[];
    },
  ) {
    const { sheet, headers, fitting, titles, rows } = table;
    this.kind = kind;
    this.options = options;
    this.sheet = sheet;
    this.notes = [...titles];
    // Totals and notes fill few cells, and would spoil the sample.
    const filled = rows.map(({ cells }) => cells.filter(Boolean).length);
    const sample = rows.filter((_, at) => (filled[at] ?? 0) * 2 > Math.max(...filled));
    this.columns = headers.map((header) => {
      const { text, index } = header;
      const isUnique =
        text !== '' && headers.every((other) => other === header || other.text !== text);
      const cells = sample.map((row) => cleanCell(row.cells[index] ?? ''));
      const values = new Set(cells.filter((cell) => !isUnknown(cell)));
      return { ...header, key: isUnique ? text : `#${index + 1}`, cells, values };
    });
    for (const [name, found] of fitting) {
      const columns = found.flatMap(({ index }) => this.columns[index] ?? []);
      if (columns.length === 1) this.assign(name, columns[0]);
      else this.undecided.set(name, columns);
    }
    kind.settle(this);
  }

  /** The column that a field is read from. One column may be mapped to several fields. */
  columnOf = (name: string): Column | undefined => this.#byField.get(name);

  read = (): [field: string, column: Column][] =>
    (this.#read ??= [...this.#byField].toSorted(([, a], [, b]) => a.index - b.index));

  assign(name: string, column: Column | undefined): void {
    if (!column) return;
    this.release(name);
    this.#byField.set(name, column);
    const given = this.options.unit?.[name];
    const { measure } = this.kind.fields[name] ?? {};
    const note = noteOf(column);
    // 数量(个) above 功率 says nothing of the power's unit, but 费用(美元) above 电费 must be asked about.
    const isForeign =
      measure && !column.note && !hasUnit(measure, note) && /^[个台座]$/.test(note ?? '');
    column.field = name;
    column.unit = given ? fold(given) : isForeign ? undefined : note;
  }

  /** Stops reading a field. With a reason, its columns are not asked about. */
  release(name: string, reason?: Text): void {
    for (const column of [this.columnOf(name), ...(this.undecided.get(name) ?? [])]) {
      if (column) Object.assign(column, { field: undefined, unit: undefined, unneeded: reason });
    }
    this.#read = undefined;
    this.#byField.delete(name);
    this.undecided.delete(name);
  }

  /** The sender has said where the field comes from, or that the file lacks it. */
  isAnswered = (name: string): boolean =>
    Object.hasOwn(this.options.map ?? {}, name) || Object.hasOwn(this.options.set ?? {}, name);

  /** One of these fields is read, has a fixed value, or already has a question. */
  has = (...names: string[]): boolean =>
    names.some(
      (name) =>
        this.#byField.has(name) ||
        this.undecided.has(name) ||
        this.options.set?.[name] !== undefined,
    );

  /** None of these fields is given, and the sender has not said that the first is missing. */
  lacks = (first: string, ...others: string[]): boolean =>
    !this.has(first, ...others) && !this.isAnswered(first);

  /** The columns that hold something and that nothing has claimed. */
  unread = (): Column[] => {
    const claimed = new Set([...this.undecided.values()].flat());
    return this.columns.filter(
      (column) =>
        !column.field && !column.unneeded && !claimed.has(column) && column.values.size > 0,
    );
  };

  asideOf = ({ name, groups }: Column): Text | undefined => {
    const path = [...groups.map((group) => group.name).toReversed(), name].join('');
    return this.kind.asides.find(([pattern]) => pattern.test(path))?.[1];
  };

  formatOf(name: string): CellFormat {
    const { dateOrder, decimalMark = 'point', words } = this.options;
    const answers = Object.entries(words?.[name] ?? {});
    return {
      serialEpoch: this.sheet.serialEpoch,
      dateOrder,
      decimalMark,
      unit: this.columnOf(name)?.unit,
      words:
        answers.length > 0
          ? new Map(answers.map(([word, meaning]) => [fold(word), meaning]))
          : undefined,
    };
  }

  /** A field's figures in the first rows, in its stored unit. */
  figuresOf(name: string): (number | undefined)[] {
    const format = this.formatOf(name);
    return (this.columnOf(name)?.cells ?? []).map((cell) => {
      const value = this.kind.fields[name]?.parse(cell, format);
      return typeof value === 'number' ? value : undefined;
    });
  }

  /** An unread column's figures in the first rows, in fen if they are money. */
  asMoney(column: Column, cells: Iterable<string> = column.cells): (number | undefined)[] {
    const note = noteOf(column);
    const format = { ...this.formatOf(''), unit: hasUnit(money, note) ? note : undefined };
    return Array.from(cells, (cell) => {
      const withPoint = inHundredths(cell, format);
      const value =
        withPoint === unclearMark
          ? inHundredths(cell, { ...format, decimalMark: 'comma' })
          : withPoint;
      return typeof value === 'number' ? value : undefined;
    });
  }

  /** Takes each record's cells, so that a late value in an unread column, or a late status, is noticed too. */
  watch(cells: readonly string[]): void {
    this.#watched ??= this.columns.filter(
      ({ field }) => !field || this.kind.fields[field]?.vocabulary,
    );
    for (const { index, values } of this.#watched) {
      const cell = cells[index];
      if (!cell || values.size > watchedValues || values.has(cell)) continue;
      const text = cleanCell(cell);
      if (!isUnknown(text)) values.add(text);
    }
  }
}

/** Whether more than half of a column's distinct values pass. */
export const mostly = ({ values }: Column, test: (value: string) => unknown): boolean =>
  [...values].filter(test).length * 2 > values.size;

export const samplesOf = ({ values }: Column): string[] => [...values].slice(0, 3).map(shown);
