import type { Text } from '@evcs/domain/text';
import { shown } from '../cells/cell.ts';
import { count, energy, money } from '../cells/number.ts';
import { timeSpan } from '../cells/time.ts';
import type { Field } from '../columns/field.ts';
import type { FileKind } from '../columns/file-kind.ts';
import { orderFields } from '../columns/order-fields.ts';
import type { TableRow } from '../rows/table-row.ts';
import { fileChoices, type Question, question } from './question.ts';

const eitherWay = /^[1-9]\d{0,2}[.,]\d{3}$/;
const onlyComma = /^(\d+|\d{1,3}(\.\d{3})+),\d+$|^\d{1,3}(\.\d{3}){2,}$/;
const onlyPoint = /^[\d,]*\.\d+$/;

/**
 * `1.200` and `1,200` read either way, so the file's other figures must bear out a decimal point.
 * They may come later, which is why a doubt concerns the file and not the row.
 */
export function markWatcher({ fields }: FileKind) {
  const figures = Object.values(fields).filter(
    (field) => (field.measure && field.measure !== timeSpan) || field.parse === count,
  );
  let unclear: { row: TableRow; field: Field } | undefined;
  let comma: Text | undefined;
  let against: Text | undefined;
  let hasPoint = false;

  return {
    see(row: TableRow): void {
      for (const field of figures) {
        const text = row.textOf(field);
        if (!/[.,．，]/.test(text)) continue;
        const digits = text.normalize('NFKC').replaceAll(/[^\d.,]/g, '');
        if (eitherWay.test(digits)) {
          unclear ??= { row, field };
          if (!hasPoint) against ??= whyNotAPoint(row, field);
        } else if (onlyComma.test(digits)) {
          comma ??= { zh: `文件中另有 ${shown(digits)}`, en: `The file also has ${shown(digits)}` };
        } else hasPoint ||= onlyPoint.test(digits);
      }
    },
    questions(): Question[] {
      if (!unclear) return [];
      const { row, field } = unclear;
      // Semicolons are what Excel writes where the comma is the decimal mark.
      const semicolons = row.source.sheet.delimiter === ';' && {
        zh: '文件以分号分隔',
        en: 'Semicolons separate the cells',
      };
      const why = comma ?? (hasPoint ? undefined : semicolons || against);
      if (!why) return [];
      const { line, column, value, field: name = '' } = row.placeOf(field);
      const text = {
        zh: `小数点是点还是逗号？第 ${line} 行“${column}”列的 ${value} 两种都读得通，而${why.zh}。`,
        en: `Is the decimal mark a point or a comma? "${value}" on line ${line}, column "${column}", reads either way. ${why.en}.`,
      };
      const columns = [row.header.layout.columnOf(name) ?? []].flat();
      return [question('decimalMark', null, text, columns, { choices: fileChoices.decimalMark })];
    },
  };
}

/** ¥0.05 to ¥10 a kWh. */
const isLikelyPrice = (fen: number, wh: number) => fen >= wh / 200 && fen <= wh;

/** What a bill's other figures say against reading this one with a decimal point. */
function whyNotAPoint(row: TableRow, field: Field): Text | undefined {
  const { measure } = field;
  if (measure !== energy && measure !== money) return undefined;
  if (row.textOf(field).includes('.') && measure.units[row.noteOf(field) ?? ''] === 0) {
    return { zh: '该列的单位通常不带小数', en: 'Its unit seldom has decimals' };
  }

  const { energy: kwh, electricityFee, serviceFee, total } = orderFields;
  const bill = [kwh, electricityFee, serviceFee, total];
  const isSound = (figures: (number | null)[]) => {
    const [wh = null, electricity = null, service = null, sum = null] = figures;
    const fees = electricity === null || service === null ? null : electricity + service;
    const fen = sum ?? fees ?? electricity;
    const addsUp = fees === null || sum === null || Math.abs(fees - sum) <= 1;
    return addsUp && (!wh || !fen || isLikelyPrice(fen, wh));
  };
  const withComma = bill.map((each) => row.figure(each, { decimalMark: 'comma' }));
  return !isSound(bill.map((each) => row.figure(each))) && isSound(withComma)
    ? {
        zh: '只有按逗号读，账单的电量和金额才对得上',
        en: 'The bill’s energy and money agree only with a comma',
      }
    : undefined;
}
