import { formatDecimal, parseExactDecimal } from '@evcs/domain/decimal';
import type { Text } from '@evcs/domain/text';
import * as z from 'zod';

interface Bounds {
  places: number;
  /** The largest value, in units of the last decimal place. */
  max: number;
  mayBeZero?: boolean;
}

/** Whole units from a number that a person typed, or why it is refused. Nothing is rounded. */
export function readTyped(typed: string, { places, max, mayBeZero }: Bounds): number | Text {
  const text = typed.replace(/^\s*[¥￥]/, '').trim();
  if (text === '') return { zh: '不能为空', en: 'Required' };
  if (/^[^eｅ]*[\d０-９.][eｅ][+-]?[\d０-９]+$/i.test(text)) {
    return { zh: '请写出完整数字，不能使用指数', en: 'Write the number out, without an exponent' };
  }
  if ((/[.．]([\d０-９]*)$/.exec(text)?.[1]?.length ?? 0) > places) {
    return places === 0
      ? { zh: '须为整数', en: 'Must be a whole number' }
      : { zh: `最多 ${places} 位小数`, en: `At most ${places} decimals` };
  }
  const units = Number(text) > max ? Infinity : parseExactDecimal(text, places);
  if (units === undefined) return { zh: '须为数字', en: 'Must be a number' };
  if (units < 0) return { zh: '不能为负数', en: 'Must not be negative' };
  if (units === 0 && !mayBeZero) return { zh: '须大于 0', en: 'Must be more than 0' };
  const limit = formatDecimal(max, places);
  return units > max ? { zh: `不能大于 ${limit}`, en: `Must be at most ${limit}` } : units;
}

const toUnits = (bounds: Bounds) => (typed: string | number, context: z.RefinementCtx) => {
  const units = readTyped(String(typed), bounds);
  if (typeof units === 'number') return units;
  context.addIssue({ code: 'custom', params: units });
  return z.NEVER;
};

/** Yuan as text, which the handler gets as fen. */
export const typedYuan = (maxYuan: number) =>
  z
    .string()
    .max(40)
    .describe(`Yuan as text: above 0, up to ${maxYuan}, with at most two decimals`)
    .transform(toUnits({ places: 2, max: maxYuan * 100 }));

/** A decimal, as text or as a number, which the handler gets in units of its last place. */
export const typedDecimal = (unit: string, places: number, max: number, mayBeZero = false) =>
  z
    .union([z.string().max(40), z.number()])
    .describe(`${unit}: up to ${max}, with at most ${places} decimals`)
    .transform(toUnits({ places, max: max * 10 ** places, mayBeZero }));

/** Zod's `multipleOf` would name its step. People think in decimal places. */
export const decimalUpTo = (max: number, places: 1 | 2 = 2) =>
  z
    .number()
    .min(0)
    .max(max)
    .refine((value) => Number(value.toFixed(places)) === value, {
      params: { zh: `最多 ${places} 位小数`, en: `Too many decimals: at most ${places}` },
    });
