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

/** A doubtful row is asked about. An unproven one is a record, unless it turns out to add up the rows below it. */
export type RowKind = 'record' | 'total' | 'note' | 'doubtful' | 'unproven';

const totalWord = /[合总小共累]\s*计|汇\s*总|总和|totals?|sum|^共\s*\d/i;
const totalLabel =
  /^.{0,24}?([合总小共累]\s*计|汇\s*总|总和)(金额|电量|数量|数|行)?(\P{L}.*)?$|^(\p{L}+ )?(sub|grand ?)?(totals?|sum)( ?[^\p{L} ].*)?$|^共\s*\d+\s*[条笔单座个].{0,6}$/iu;
const noteLabel =
  /^[(（]?(注\s*\d*[:：]|(备注|说明|数据来源|notes?|source)\s*[:：]|(制表|填表|填报|导出|打印|审核|复核|审批|经办|负责|联系|单位负责)(人|单位|时间|日期|电话)?\s*([:：(（]|$)|[签盖][字名章]|公章|以下[空无]|(exported|prepared|approved|checked|signed|generated) (by|on|at)\b)/i;
const numberedNote = /^[(（]?\d{1,2}(?:[、)）]|[.．](?!\d))\s*\S/;
const labelled = /^\p{L}[\p{L} ()（）]{0,15}[:：]/u;

const isId = (text: string) =>
  /^(?!20\d\d[-/.]\d\d?[-/.]\d\d?$)[!-~]*\d[!-~]*$/.test(text.normalize('NFKC'));
const isFigure = (text: string) => /^[-¥￥]?[\d,.: ]+(\p{L}{1,3})?$/u.test(text);
const endsLikeStation = (text: string) =>
  isId(text) ||
  (/([站场园店馆院楼库桩厦]|中心|小区|服务区|station|park|hub|site|plaza|garage)[^\p{L}(（]*([(（].*)?$/iu.test(
    text,
  ) &&
    !/^(全部|全[省市县区]|所有|以上|上述|各|本|all )/i.test(text));

/** So many stations hardly add up to the next one's piles by chance. */
const convincingRows = 5;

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
    return (
      noteLabel.test(first) || (labelled.test(first) && !endsLikeStation(first) && !this.hasFigures)
    );
  }

  /** How many rows above it its figures are the sum of, or 0. */
  get summedRows(): number {
    return this.#totals.rowsSummedBy(this.row);
  }

  get hasFigures(): boolean {
    return this.#totals.hasFigures(this.row);
  }

  /** It has no figures, though most records have. */
  get lacksFigures(): boolean {
    return this.#usual.hasFigures && !this.hasFigures;
  }

  /** It comes close to the sum of the rows above it, as a total does that was added up wrongly. */
  get nearlySums(): boolean {
    return this.#totals.comesNear(this.row);
  }

  get followsRecords(): boolean {
    return this.#totals.hasRecords;
  }

  /** It leaves empty some of the cells that most records fill, figures aside. */
  get hasGaps(): boolean {
    return this.#usual.columns.some((column) => this.#cell(column) === '');
  }

  /** It fills at most one of the cells that most records fill, figures aside. */
  get isBare(): boolean {
    return this.#usual.columns.filter((column) => this.#cell(column) !== '').length <= 1;
  }

  /** Other rows among the first have the same text in this field. */
  repeats(name: string): boolean {
    const column = this.row.header.layout.columnOf(name);
    const text = column && this.#cell(column);
    return Boolean(text) && (column?.cells.filter((cell) => cell === text).length ?? 0) > 1;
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

  #cell({ index }: Column): string {
    return this.row.source.cells[index]?.trim() ?? '';
  }
}

interface UsualRow {
  /** The columns, other than figures, that at least half of the first rows fill. */
  columns: Column[];
  hasFigures: boolean;
  serial: Column | undefined;
  areNamed: boolean;
}

function usualRowOf({ layout }: FoundHeader): UsualRow {
  const serial = layout.columns.find(
    (column) => serialHeader.test(column.name) && !column.field && mostly(column, isId),
  );
  const name = layout.columnOf('name');
  const named = [...(name?.values ?? [])].filter(endsLikeStation);
  const filled = layout.columns.filter(
    ({ cells }) => cells.filter(Boolean).length * 2 >= Math.max(1, cells.length),
  );
  const { fields } = layout.kind;
  return {
    columns: filled.filter(
      (column) => column === serial || (column.field && !addsUp(fields[column.field])),
    ),
    hasFigures: filled.some(({ field = '' }) => addsUp(fields[field])),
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
  const hasTime = /\d\D+\d|\d{5}|^0$/.test(row.textOf(start));
  const ids = [orderNo, pile, connector].map((field) => row.textOf(field)).filter(isId);
  const hasId = ids.length > 0;
  // A short number may be a total's count of orders.
  if (hasTime && ids.some((id) => !/^\d{1,4}$/.test(id))) return 'record';
  if (!hasId && clues.saysNote) return 'note';

  const place = row.textOf(station) || row.textOf(stationName);
  const isAtStation = endsLikeStation(place) || clues.repeats('stationName');
  if (!hasTime) {
    if (clues.saysTotalAnywhere || clues.summedRows >= (hasId ? 2 : 1)) return 'total';
    if (hasId || row.textOf(status) !== '') return 'record';
    if (!clues.hasFigures) return 'note';
    // With a name where the station belongs, it may as well be an order that lacks its times.
    return isAtStation || (place !== '' && clues.followsRecords) ? 'doubtful' : 'total';
  }

  // A total may state its period where the times belong, and a signature its date.
  const hasLabel =
    /\p{Script=Han}| /u.test(row.textOf(orderNo)) && !/\d{4}/.test(row.textOf(orderNo));
  const isWhole = clues.hasGaps
    ? isAtStation && row.textOf(orderNo) !== ''
    : isAtStation || place === '';
  if (isWhole && !hasLabel) return 'record';
  const hasClock = /\d:\d|^\d*[.,]\d+$|时|\d{12}/.test(row.textOf(start));
  if (!clues.hasFigures) return hasLabel || !(hasClock || hasId) ? 'doubtful' : 'record';
  const { summedRows } = clues;
  if (hasLabel) return summedRows > 0 ? 'total' : 'doubtful';
  return summedRows >= 2 ? 'doubtful' : 'unproven';
}

export function judgeStationRow(clues: RowClues): RowKind {
  const { row } = clues;
  const { id, name, address, lng, position, pile } = stationFields;
  if (clues.saysTotal(id, name)) return 'total';
  const ids = [id, pile].map((field) => row.textOf(field)).filter(isId);
  const isProven =
    ids.some((text) => /[a-z]|\d{5}/i.test(text) && !/^[\d-]{8,10}$/.test(text)) ||
    [lng, position].some((field) => /^\D{0,6}\d{2,3}[.°度]\d{2}/.test(row.textOf(field)));
  if (isProven) return 'record';
  if (clues.saysNote) return 'note';

  const { hasGaps, isNumbered, lacksFigures } = clues;
  const isOdd = hasGaps || isNumbered === false || lacksFigures;
  const place = row.textOf(address);
  if (looksLikeAddress(place) && (!isOdd || /[路街巷弄村道号]/.test(place))) return 'record';
  if (isOdd && clues.saysTotalAnywhere) return 'total';
  if (ids.length > 0 && !hasGaps) return 'record';

  const called = row.textOf(name) || row.textOf(id);
  const { summedRows, hasFigures, isBare } = clues;
  if (called === '') {
    if (ids.length > 0) return 'record';
    return summedRows >= 2 ? 'total' : hasFigures ? 'doubtful' : 'note';
  }
  if (endsLikeStation(called)) {
    if (isNumbered || isId(called) || !isOdd) return 'record';
    // An office that signs a file may be named like a site, as 服务中心 is.
    const isAlone = isBare && (isNumbered === false || (!hasFigures && !called.includes('站')));
    return summedRows >= 2 || isAlone ? 'doubtful' : 'unproven';
  }

  // A station's few piles often equal a sum by chance, so a sum alone only raises a question.
  if (isOdd && isBare && summedRows >= (isNumbered === false ? 1 : convincingRows)) return 'total';
  const standsOut = isOdd
    ? isBare || lacksFigures || isNumbered === false || summedRows > 0
    : isBare && clues.othersAreNamed && (summedRows > 0 || !hasFigures);
  const addsUpOthers = summedRows >= 2 || (clues.othersAreNamed && clues.nearlySums);
  return standsOut || addsUpOthers ? 'doubtful' : 'unproven';
}
