import type { Text } from '@evcs/domain/text';
import { Refusal } from '../../../platform/refusal.ts';
import { count } from '../cells/number.ts';
import type { FileKind } from '../columns/field.ts';
import { describeProblem, type Problem } from '../problem.ts';
import type { TableRow } from './table-row.ts';

const eitherWay = /^[1-9]\d{0,2}[.,]\d{3}$/;
const onlyComma = /^(\d+|\d{1,3}(\.\d{3})+),\d+$|^\d{1,3}(\.\d{3}){2,}$/;
const onlyPoint = /^[\d,]*\.\d+$/;

/**
 * `1.200` and `1,200` read either way, so the file's other figures must bear out a decimal point.
 * They may come later, which is why a doubt refuses the file and not the row.
 */
export function markWatcher({ fields }: FileKind) {
  const figures = Object.values(fields).filter((field) => field.measure ?? field.parse === count);
  let unclear: Omit<Problem, 'cause'> | undefined;
  let comma: string | undefined;
  let hasPoint = false;
  let hasSemicolons = false;

  const refuse = (cell: Omit<Problem, 'cause'>, { zh, en }: Text) =>
    new Refusal(
      400,
      describeProblem({
        ...cell,
        cause: {
          zh: `中的符号可能是小数点，也可能是千位分隔符（${zh}），请用 --decimal-mark point 或 --decimal-mark comma 指明`,
          en: `could have a decimal mark or a thousands separator, since ${en}; pass --decimal-mark point or --decimal-mark comma`,
        },
      }),
    );

  return {
    see(row: TableRow): void {
      hasSemicolons = row.source.sheet.delimiter === ';';
      for (const field of figures) {
        const text = row.textOf(field);
        const digits = text.normalize('NFKC').replaceAll(/[^\d.,]/g, '');
        if (eitherWay.test(digits)) unclear ??= row.placeOf(field);
        else if (onlyComma.test(digits)) comma ??= digits.slice(0, 20);
        else hasPoint ||= onlyPoint.test(digits);
      }
      if (unclear && comma)
        throw refuse(unclear, { zh: `文件中另有 ${comma}`, en: `the file also has ${comma}` });
    },
    finish(): void {
      // Semicolons are what Excel writes where the comma is the decimal mark.
      if (unclear && hasSemicolons && !hasPoint)
        throw refuse(unclear, { zh: '文件以分号分隔', en: 'semicolons separate the cells' });
    },
  };
}
