import type { FileTotal } from '@evcs/contract/import-account';
import { formatDecimal } from '@evcs/domain/decimal';
import type { Text } from '@evcs/domain/text';
import { energy } from '../cells/number.ts';
import type { Field, Fields } from '../columns/field.ts';
import { stationFields } from '../columns/station-fields.ts';
import type { Position } from '../problem.ts';
import { addsUp } from './merged-cells.ts';
import type { TableRow } from './table-row.ts';

export type OwnTotal = Omit<FileTotal, 'figures'> & {
  figures: Omit<FileTotal['figures'][number], 'label'>[];
};

export const labelOfFigure = (fields: Fields, name: string): Text =>
  fields[name]?.label ?? { zh: '记录数', en: 'Records' };

/** The sums of all records up to some row. The last is their count. */
type Sums = readonly number[];

interface Stated extends Position {
  label: string;
  figures: (number | null)[];
  /** Its place among the marks. */
  mark: number;
}

/** A grand total is looked for over the subtotals of this many groups, and from the start of its sheet and file. */
const groupsSearched = 200;

/** A file with more rows than this that are not plainly records has them as its ordinary ones. */
const maxUnproven = 1000;

/** Adds up a file's records, to recognise its own totals and to compare them with ours. */
export class OwnTotals {
  readonly #fields: [string, Field][];
  /** A file's total may or may not count the orders that we skip, so both sums are kept. */
  readonly #running: number[][];
  /** The sums at each sheet's start and at each total row. */
  readonly #marks: Sums[][] = [];
  readonly #stated: Stated[] = [];
  readonly #sheetStarts: number[] = [];
  readonly #unproven: (Pick<Stated, 'label' | 'figures' | 'mark'> & {
    before: Sums[];
    after: Sums[];
  })[] = [];
  #lastStation = '';

  constructor(fields: Fields) {
    this.#fields = Object.entries(fields).filter(([, field]) => addsUp(field));
    this.#running = [0, 1].map(() => Array.from({ length: this.#fields.length + 1 }, () => 0));
  }

  startSheet(): void {
    this.#sheetStarts.push(this.#mark());
  }

  addRecord(row: TableRow, isSkipped: boolean): void {
    // A station repeats its counts on the row of each of its piles, but not on its rows for DC and for AC.
    const station =
      row.textOf(stationFields.id) +
      row.textOf(stationFields.name) +
      row.textOf(stationFields.address) +
      (row.has(stationFields.pile) ? '' : row.textOf(stationFields.pileType));
    if (station !== '' && station === this.#lastStation) return;
    this.#lastStation = station;
    const [all = [], booked = []] = this.#running;
    for (let at = 0; at < all.length; at++) {
      const field = this.#fields[at]?.[1];
      const figure = field ? (row.figure(field) ?? 0) : 1;
      all[at] = (all[at] ?? 0) + figure;
      if (!isSkipped) booked[at] = (booked[at] ?? 0) + figure;
    }
  }

  /** Adds a record that may yet turn out to be the total of the rows below it. */
  addUnproven(row: TableRow, isSkipped: boolean, labelOf: () => string): void {
    if (this.#unproven.length === maxUnproven) return this.addRecord(row, isSkipped);
    const before = this.#sums();
    this.addRecord(row, isSkipped);
    const [figures, mark] = [this.#figuresOf(row), this.#marks.length];
    if (figures.some(Boolean))
      this.#unproven.push({ label: labelOf(), figures, mark, before, after: this.#sums() });
  }

  /** The labels of the unproven records whose figures are the sum of several rows below them. */
  headingTotals(): string[] {
    return this.#unproven.flatMap(({ label, figures, mark, after }, at) => {
      const sheetEnd = this.#sheetStarts.find((start) => start >= mark) ?? -1;
      const ends = [
        this.#unproven[at + 1]?.before,
        this.#marks[mark],
        this.#marks[sheetEnd],
        this.#running,
      ];
      const spans = ends.flatMap((end) => this.#between(after, end));
      return spans.some((sums) => (sums.at(-1) ?? 0) >= 2 && this.#agree(figures, sums))
        ? label
        : [];
    });
  }

  addTotal(row: TableRow, label: string): void {
    const counted = /(\d+)\s*[条笔单座]|(\d+)\s*个(?:充电|场)?站/.exec(row.source.cells.join(' '));
    const figures = [...this.#figuresOf(row), counted ? Number(counted[1] ?? counted[2]) : null];
    const mark = this.#mark();
    if (figures.some((figure) => figure !== null))
      this.#stated.push({ ...row.position, label, figures, mark });
  }

  hasFigures(row: TableRow): boolean {
    return this.#figuresOf(row).some((figure) => figure !== null);
  }

  /** How many of the records above a row its figures are the sum of, or 0. */
  rowsSummedBy(row: TableRow): number {
    const figures = this.#figuresOf(row);
    if (!figures.some(Boolean)) return 0;
    return (
      this.#spansAbove()
        .find((sums) => this.#agree(figures, sums))
        ?.at(-1) ?? 0
    );
  }

  /** Whether a row's figures are each within a fifth of the sums of several rows above it. */
  comesNear(row: TableRow): boolean {
    const figures = this.#figuresOf(row);
    const isNear = (sums: Sums) =>
      (sums.at(-1) ?? 0) >= 2 &&
      figures.every(
        (figure, at) => figure === null || Math.abs(figure - (sums[at] ?? 0)) * 5 <= figure,
      );
    return figures.some(Boolean) && this.#spansAbove().some(isNear);
  }

  get hasRecords(): boolean {
    return this.#running[0]?.at(-1) !== 0;
  }

  /** Each total with the sums of the rows above it or, if it heads its group, below it. */
  compare(): OwnTotal[] {
    const last = this.#mark();
    return this.#stated.map(({ figures, mark, ...row }) => {
      const own = this.#marks[mark];
      const sheetEnd = this.#sheetStarts.find((start) => start > mark) ?? last;
      const spans = [
        ...this.#startsBefore(mark).flatMap((from) => this.#between(this.#marks[from], own)),
        ...[mark + 1, sheetEnd, last].flatMap((to) => this.#between(own, this.#marks[to])),
      ];
      const at = figures.findIndex((figure) => figure !== null);
      const distance = (sums: Sums) => Math.abs((sums[at] ?? 0) - (figures[at] ?? 0));
      const agreeing = spans.find((sums) => this.#agree(figures, sums));
      const ours =
        agreeing ??
        spans.filter((sums) => sums.at(-1)).toSorted((a, b) => distance(a) - distance(b))[0] ??
        [];
      return {
        ...row,
        agrees: agreeing !== undefined,
        figures: figures.flatMap((stated, index) => {
          const [field = 'rows', { measure } = {}] = this.#fields[index] ?? [];
          const places = measure?.defaultPlaces ?? 0;
          if (stated === null) return [];
          return {
            field,
            stated: formatDecimal(stated, places),
            ours: formatDecimal(ours[index] ?? 0, places),
          };
        }),
      };
    });
  }

  #mark(): number {
    return this.#marks.push(this.#sums()) - 1;
  }

  #sums(): Sums[] {
    return this.#running.map((sums) => [...sums]);
  }

  #figuresOf(row: TableRow): (number | null)[] {
    return this.#fields.map(([name, field]) =>
      row.header.layout.columnOf(name) ? row.figure(field, { isTotal: true }) : null,
    );
  }

  #spansAbove(): Sums[] {
    return this.#startsBefore(this.#marks.length).flatMap((from) =>
      this.#between(this.#marks[from], this.#running),
    );
  }

  #startsBefore(mark: number): number[] {
    const near = Array.from(
      { length: Math.min(mark, groupsSearched) },
      (_, back) => mark - 1 - back,
    );
    return [...near, this.#sheetStarts.findLast((start) => start < mark) ?? 0, 0];
  }

  #between(from: Sums[] = [], to: Sums[] = []): Sums[] {
    return to.map((sums, which) => sums.map((sum, at) => sum - (from[which]?.[at] ?? 0)));
  }

  /** A total of energy is often rounded to two decimals. Money must agree to the fen. */
  #agree(figures: (number | null)[], sums: Sums): boolean {
    return figures.every((figure, at) => {
      const leeway = this.#fields[at]?.[1].measure === energy ? 5 : 0;
      return figure === null || Math.abs(figure - (sums[at] ?? 0)) <= leeway;
    });
  }
}
