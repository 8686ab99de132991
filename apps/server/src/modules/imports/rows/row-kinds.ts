/** Tells records from totals, notes and signatures. Known words help, but a row's shape and sums decide. */
import { cleanCell, isUnknown } from '../cells/cell.ts';
import { serialHeader } from '../columns/common-fields.ts';
import type { Field } from '../columns/field.ts';
import type { FoundHeader } from '../columns/find-header.ts';
import { type Column, mostly } from '../columns/layout.ts';
import { orderFields } from '../columns/order-fields.ts';
import { stationFields } from '../columns/station-fields.ts';
import { looksLikeAddress } from '../questions/station-columns.ts';
import { addsUp } from './merged-cells.ts';
import type { OwnTotals } from './own-totals.ts';
import type { TableRow } from './table-row.ts';

/** A doubtful row is asked about. */
export type RowKind = 'record' | 'total' | 'note' | 'doubtful';

const totalWord = /[合总小共累]\s*计|汇\s*总|总和|totals?|sum|^共\s*\d/i;
const totalLabel =
  /^.{0,24}?([合总小共累]\s*计|汇\s*总|总和)(金额|电量|数量|数|行)?(\P{L}.*)?$|^(\p{L}+ )?(sub|grand ?)?(totals?|sum)(\P{L}.*)?$|^共\s*\d+\s*[条笔单座个].{0,6}$/iu;
const noteLabel =
  /^[(（]?(注\s*\d*[:：]|(备注|说明|数据来源|notes?|source)\s*[:：]|(制表|填表|填报|导出|打印|审核|复核|审批|经办|负责|联系|单位负责)(人|单位|时间|日期|电话)?\s*([:：(（]|$)|[签盖][字名章]|公章|以下[空无]|(exported|prepared|approved|checked|signed|generated) (by|on|at)\b)/i;
const numberedNote = /^[(（]?\d{1,2}(?:[、)）]|[.．](?!\d))\s*\S/;
const labelled = /^\p{L}[\p{L} ()（）]{0,15}[:：]/u;

const isId = (text: string) => /^[!-~]*\d[!-~]*$/.test(text.normalize('NFKC'));
const isFigure = (text: string) => /^[-¥￥]?[\d,.: ]+(\p{L}{1,3})?$/u.test(text);
const looksLikeStation = (text: string) =>
  isId(text) ||
  (/[站场园店馆院楼库桩厦]|中心|小区|服务区|station|park|hub|site|plaza|garage/i.test(text) &&
    !/^(全部|全[省市县区]|所有|以上|上述|各|all )/i.test(text));

/** What a row shows of its kind. Each clue is worked out only when a rule asks for it. */
export class RowClues {
  readonly row: TableRow;
  readonly #usual: UsualRow;
  readonly #totals: OwnTotals;

  constructor(row: TableRow, usual: UsualRow, totals: OwnTotals) {
    this.row = row;
    this.#usual = usual;
    this.#totals = totals;
  }

  get texts(): string[] {
    return this.row.source.cells.map(cleanCell).filter((cell) => !isUnknown(cell));
  }

  /** Its first text that is no figure, by which it is listed and asked about. */
  get label(): string {
    const { texts } = this;
    return texts.find((text) => !isFigure(text)) ?? texts[0] ?? '';
  }

  /** Its first cell, or a cell of these fields, says that it is a total. */
  saysTotal(...fields: Field[]): boolean {
    const first = this.row.source.cells.find(Boolean) ?? '';
    return [first, ...fields.map((field) => this.row.textOf(field))].some(
      (text) => totalWord.test(text) && totalLabel.test(text.trim()),
    );
  }

  get saysTotalAnywhere(): boolean {
    return this.texts.some((text) => totalLabel.test(text));
  }

  get saysNote(): boolean {
    const [first = ''] = this.texts;
    return noteLabel.test(first) || (labelled.test(first) && !looksLikeStation(first));
  }

  /** How many rows above it its figures are the sum of, or 0. */
  get summedRows(): number {
    return this.#totals.rowsSummedBy(this.row);
  }

  get hasFigures(): boolean {
    return this.#totals.hasFigures(this.row);
  }

  /** The share of a record's usual cells that it leaves empty, figures aside. */
  get emptyShare(): number {
    const { columns } = this.#usual;
    return columns.filter((column) => this.#cell(column) === '').length / (columns.length || 1);
  }

  /** Undefined in a sheet whose rows are not numbered. */
  get isNumbered(): boolean | undefined {
    const { serial } = this.#usual;
    return serial && /^\d+$/.test(this.#cell(serial));
  }

  /** The records around it have names that look like a station's. */
  get othersAreNamed(): boolean {
    return this.#usual.areNamed;
  }

  get hasOnlyNames(): boolean {
    return this.#usual.columns.length <= 1;
  }

  #cell({ index }: Column): string {
    return this.row.source.cells[index]?.trim() ?? '';
  }
}

interface UsualRow {
  /** The columns, other than figures, that at least half of the first records fill. */
  columns: Column[];
  serial: Column | undefined;
  areNamed: boolean;
}

function usualRowOf({ layout }: FoundHeader): UsualRow {
  const serial = layout.columns.find(
    (column) => serialHeader.test(column.name) && !column.field && mostly(column, isId),
  );
  const name = layout.columnOf('name');
  const named = [...(name?.values ?? [])].filter(looksLikeStation);
  return {
    columns: layout.columns.filter(
      (column) =>
        (column === serial || (column.field && !addsUp(layout.kind.fields[column.field]))) &&
        column.cells.filter(Boolean).length * 2 >= Math.max(1, column.cells.length),
    ),
    serial,
    areNamed: named.length > 0 && named.length * 2 >= (name?.values.size ?? 0),
  };
}

/** Returns a function that takes the rows under a header in turn, and says what each is. */
export function rowJudge(header: FoundHeader, totals: OwnTotals) {
  const usual = usualRowOf(header);
  let isInNotes = false;
  return (row: TableRow): { kind: RowKind; clues: RowClues } => {
    const clues = new RowClues(row, usual, totals);
    const goesOn = isInNotes && clues.texts.length === 1 && numberedNote.test(clues.label);
    const kind = goesOn ? 'note' : header.layout.kind.judgeRow(clues);
    isInNotes = kind === 'note';
    return { kind, clues };
  };
}

export function judgeOrderRow(clues: RowClues): RowKind {
  const { row } = clues;
  const { orderNo, station, stationName, pile, connector, start, status } = orderFields;
  if (clues.saysTotal(orderNo, station, stationName)) return 'total';
  const hasTime = /\d\D+\d|\d{5}/.test(row.textOf(start));
  const hasId = [orderNo, pile, connector].some((field) => isId(row.textOf(field)));
  if (hasTime && hasId) return 'record';

  const isAtStation = [station, stationName].some((field) => looksLikeStation(row.textOf(field)));
  if (clues.saysNote && !hasId) return 'note';
  if (!hasTime) {
    if (clues.saysTotalAnywhere || clues.summedRows >= (hasId ? 2 : 1)) return 'total';
    if (hasId || row.textOf(status) !== '') return 'record';
    if (!clues.hasFigures) return 'note';
    // With no label, or a station's, it may be an order that lacks its times, which is a bad row.
    return isAtStation || isFigure(clues.label) ? 'record' : 'total';
  }

  // A total may state its period where the times belong.
  const hasLabel =
    /\p{Script=Han}| /u.test(row.textOf(orderNo)) && !/\d{4}/.test(row.textOf(orderNo));
  if (!clues.hasFigures)
    return hasLabel || (clues.emptyShare > 0 && !isAtStation) ? 'doubtful' : 'record';
  if (hasLabel && !isAtStation) return clues.summedRows > 0 ? 'total' : 'doubtful';
  if (isAtStation && clues.emptyShare === 0) return 'record';
  if (clues.summedRows >= 2) return clues.emptyShare > 0 && !isAtStation ? 'total' : 'doubtful';
  const hasClock = /:|[.,]\d|时|\d{12}/.test(row.textOf(start));
  return hasClock || isAtStation ? 'record' : 'doubtful';
}

export function judgeStationRow(clues: RowClues): RowKind {
  const { row } = clues;
  const { id, name, address, lng, position, pile } = stationFields;
  if (clues.saysTotal(id, name)) return 'total';
  const ids = [id, pile].map((field) => row.textOf(field)).filter(isId);
  const isProven =
    ids.some((text) => /[a-z]|\d{5}/i.test(text) && !/^[\d-]{8,10}$/.test(text)) ||
    [lng, position].some((field) => /^\D{0,6}\d{2,3}[.°度]\d{2}/.test(row.textOf(field))) ||
    (looksLikeAddress(row.textOf(address)) && !clues.saysNote);
  if (isProven) return 'record';
  if (clues.saysNote) return 'note';

  const called = row.textOf(name) || row.textOf(id);
  const { summedRows, emptyShare, isNumbered } = clues;
  const isOdd = emptyShare > 0 || isNumbered === false;
  if (isOdd && clues.saysTotalAnywhere) return 'total';
  if (called === '') {
    if (summedRows > 0) return 'total';
    return clues.texts.length === 1 && !clues.hasFigures && ids.length === 0 ? 'note' : 'record';
  }
  if (looksLikeStation(called))
    return isOdd && !isNumbered && summedRows >= 2 && !isId(called) ? 'doubtful' : 'record';
  if (!isOdd && (isNumbered || ids.length > 0)) return 'record';
  if (isOdd && !isNumbered && summedRows >= (isNumbered === false ? 1 : 2)) return 'total';
  const standsOut = clues.othersAreNamed && (isOdd || clues.hasOnlyNames);
  return summedRows >= 2 || emptyShare >= 0.5 || isNumbered === false || standsOut
    ? 'doubtful'
    : 'record';
}
