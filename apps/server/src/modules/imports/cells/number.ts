import { parseDecimal } from '@evcs/domain/decimal';
import { BadCell, type CellFormat, type CellParser, isUnknown } from './cell.ts';

/** A quantity that is stored as a whole number of its smallest unit. */
export interface Measure {
  /** Each unit as written in lower case, with the decimal places down to the stored unit. */
  units: Readonly<Record<string, number>>;
  defaultPlaces: number;
}

export const energy: Measure = {
  units: { wh: 0, 瓦时: 0, kwh: 3, 度: 3, 千瓦时: 3, mwh: 6, 兆瓦时: 6, 万度: 7, 万千瓦时: 7 },
  defaultPlaces: 3,
};
export const money: Measure = {
  units: { 分: 0, fen: 0, 元: 2, yuan: 2, rmb: 2, cny: 2, '¥': 2, 万元: 6 },
  defaultPlaces: 2,
};
export const power: Measure = { units: { w: 0, 瓦: 0, kw: 3, 千瓦: 3 }, defaultPlaces: 3 };

/** The most that an integer column holds. */
const largest = 2 ** 31 - 1;

const notANumber = new BadCell('不是数字', 'is not a number');
const tooLarge = new BadCell('数值过大', 'is too large');
const unclearMark = new BadCell(
  '无法确定小数点，请用 --decimal-mark point 或 --decimal-mark comma 指明',
  'has an unclear decimal mark; pass --decimal-mark point or --decimal-mark comma',
);

const simplify = (text: string) =>
  text.normalize('NFKC').toLowerCase().replace(/^'/, '').replace('−', '-').replace('。', '.');

const swapMarks = (text: string) => text.replaceAll(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));

/** Whole units of 10^-places, rounded half up. */
function scale(text: string, places: number, { decimalMark }: CellFormat): number | BadCell {
  const parse = (written: string) => parseDecimal(written.replaceAll(' ', ','), places);
  const withPoint = decimalMark === 'comma' ? swapMarks(text) : text;
  const units = parse(withPoint);
  if (units === undefined)
    return parse(swapMarks(withPoint)) === undefined ? notANumber : unclearMark;
  return Math.abs(units) > largest ? tooLarge : units;
}

/** A unit in the cell (`¥12`, `500Wh`) comes before the column's. */
export function amountOf({ units, defaultPlaces }: Measure): CellParser<number> {
  const placesOf = new Map(Object.entries(units));
  return (text, format) => {
    if (isUnknown(text)) return null;
    const [, sign = '', before, digits = '', after] =
      /^([+-]?)(¥|rmb|cny)? ?(.*?) ?([\p{L}¥]{1,4})?$/u.exec(simplify(text)) ?? [];
    const unit = after ?? before ?? format.unit;
    const places = unit === undefined ? defaultPlaces : placesOf.get(unit);
    return places === undefined ? notANumber : scale(sign + digits, places, format);
  };
}

export const count: CellParser<number> = (text, format) => {
  if (isUnknown(text)) return null;
  const thousandths = scale(simplify(text).replace(/ ?[个台根把]$/, ''), 3, format);
  if (thousandths instanceof BadCell) return thousandths;
  if (thousandths >= 0 && thousandths % 1000 === 0) return thousandths / 1000;
  return new BadCell('不是非负整数', 'is not a whole number of zero or more');
};

export const degrees: CellParser<number> = (text, format) => {
  if (isUnknown(text)) return null;
  // No coordinate has thousands, so either mark can only be the decimal one.
  const plain = simplify(text)
    .replace(/ ?°? ?[en]?$/, '')
    .replace(',', '.');
  const millionths = scale(plain, 6, { ...format, decimalMark: 'point' });
  return millionths instanceof BadCell ? millionths : millionths / 1e6;
};
