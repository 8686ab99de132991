import type { Point } from '@evcs/domain/coordinates';
import { parseDecimal } from '@evcs/domain/decimal';
import { BadCell, type CellFormat, type CellParser, isUnknown } from './cell.ts';

/** A quantity that is stored as a whole number of its smallest unit. */
export interface Measure {
  /** Each unit as written in lower case, with the decimal places down to the stored unit. */
  units: Readonly<Record<string, number>>;
  /** Without one, a number must have a unit. */
  defaultPlaces?: number;
  /** By default, what an integer column holds. */
  max?: number;
}

export const energy: Measure = {
  units: {
    wh: 0,
    瓦时: 0,
    kwh: 3,
    度: 3,
    度数: 3,
    千瓦时: 3,
    mwh: 6,
    兆瓦时: 6,
    万度: 7,
    万千瓦时: 7,
  },
  defaultPlaces: 3,
};
export const money: Measure = {
  units: { 分: 0, fen: 0, cents: 0, 元: 2, yuan: 2, rmb: 2, cny: 2, '¥': 2, 人民币: 2, 万元: 6 },
  defaultPlaces: 2,
};
export const power: Measure = { units: { w: 0, 瓦: 0, kw: 3, 千瓦: 3 }, defaultPlaces: 3 };
/** It is read in 1/10,000 kVA, which is as fine as the feed states it. */
export const capacity: Measure = { units: { kva: 4, 千伏安: 4, mva: 7 }, defaultPlaces: 4 };

/** The most that an integer column holds. */
const largest = 2 ** 31 - 1;

const notANumber = new BadCell('不是数字', 'is not a number');
const tooLarge = new BadCell('数值过大', 'is too large');
export const unclearMark = new BadCell(
  '无法确定小数点，请用 --decimal-mark point 或 --decimal-mark comma 指明',
  'has an unclear decimal mark; pass --decimal-mark point or --decimal-mark comma',
);

const simplify = (text: string) =>
  text.normalize('NFKC').toLowerCase().replace(/^'/, '').replace('−', '-').replace('。', '.');

/** Most cells hold only digits, and are spared the search for a sign and a unit. */
function partsOf(text: string): Partial<Record<'sign' | 'before' | 'digits' | 'after', string>> {
  if (/^[\d.]+$/.test(text)) return { digits: text };
  // Accountants write a negative figure in brackets.
  const plain = simplify(text).replace(/^\((.*)\)$/, '-$1');
  return (
    /^(?<sign>[+-]?)(?<before>¥|rmb|cny)? ?(?<digits>.*?) ?(?<after>[\p{L}¥]{1,4})?$/u.exec(plain)
      ?.groups ?? {}
  );
}

const swapMarks = (text: string) => text.replaceAll(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));

/** Whole units of 10^-places, rounded half up. */
function scale(
  text: string,
  places: number,
  { decimalMark, isTotal }: CellFormat,
  max = largest,
): number | BadCell {
  const parse = (written: string) => parseDecimal(written.replaceAll(' ', ','), places);
  const withPoint = decimalMark === 'comma' ? swapMarks(text) : text;
  const units = parse(withPoint);
  if (units === undefined)
    return parse(swapMarks(withPoint)) === undefined ? notANumber : unclearMark;
  return Math.abs(units) > max && !isTotal ? tooLarge : units;
}

/** A unit in the cell (`¥12`, `500Wh`) comes before the column's. */
export function amountOf({ units, defaultPlaces, max }: Measure): CellParser<number> {
  const placesOf = new Map(Object.entries(units));
  return (text, format) => {
    if (isUnknown(text)) return null;
    const { sign = '', before, digits = '', after } = partsOf(text);
    const unit = after ?? before ?? format.unit;
    const places = unit === undefined ? defaultPlaces : placesOf.get(unit);
    return places === undefined ? notANumber : scale(sign + digits, places, format, max);
  };
}

export const count: CellParser<number> = (text, format) => {
  if (isUnknown(text) || text === '-1') return null;
  const thousandths = scale(simplify(text).replace(/ ?[个台根把座]$/, ''), 3, format);
  if (thousandths instanceof BadCell) return thousandths;
  if (thousandths >= 0 && thousandths % 1000 === 0) return thousandths / 1000;
  return new BadCell('不是非负整数', 'is not a whole number of zero or more');
};

const inMinutes =
  /^(\d{1,3})[°度] ?([0-5]?\d(?:\.\d+)?)['′’分] ?(?:([0-5]?\d(?:\.\d+)?)(?:["”秒]|''|′′))?$/;

export const degrees: CellParser<number> = (text, format) => {
  if (isUnknown(text)) return null;
  // No coordinate has thousands, so either mark can only be the decimal one.
  const plain = simplify(text)
    .replace(/^(东经|北纬|[en]) ?/, '')
    .replace(/ ?[°度]? ?[en]?$/, '')
    .replace(',', '.');
  const [, whole, minutes, seconds = '0'] = inMinutes.exec(plain) ?? [];
  if (whole) return Number((+whole + Number(minutes) / 60 + +seconds / 3600).toFixed(6));
  // Some systems keep a coordinate as a whole number of millionths.
  if (/^\d{8,9}$/.test(plain)) return Number(plain) / 1e6;
  const millionths = scale(plain, 6, { ...format, decimalMark: 'point' });
  return millionths instanceof BadCell ? millionths : millionths / 1e6;
};

/** A longitude and a latitude in one cell. In China only the longitude is above 60, which tells their order. */
export const point: CellParser<Point> = (text, format) => {
  if (isUnknown(text)) return null;
  const inner = text
    .normalize('NFKC')
    .replaceAll(/^(point)? ?[([]|[)\]]$|[经纬]度:?/gi, '')
    .trim();
  const parts = inner.split(/[,;、/|]/.test(inner) ? /\s*[,;、/|]\s*/ : /\s+/);
  const [first, second] = parts.map((part) => degrees(part, format));
  if (parts.length === 2 && first === null && second === null) return null;
  if (parts.length !== 2 || typeof first !== 'number' || typeof second !== 'number') {
    return new BadCell(
      '不是一对经纬度，应形如 120.13,30.26',
      'is not a longitude and a latitude such as 120.13,30.26',
    );
  }
  return second > 60 && first < 60 ? { lng: second, lat: first } : { lng: first, lat: second };
};
