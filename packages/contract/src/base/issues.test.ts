import { expect, test } from 'vitest';
import * as z from 'zod';
import { codeFilter, day, dayRangeFilters, rangeInOrder, regionCode } from './fields.ts';
import { fieldErrorsOf } from './issues.ts';

function refusalOf(schema: z.ZodType, input: unknown) {
  const { error } = schema.safeParse(input);
  if (!error) throw new Error('The input was accepted');
  return error;
}

const causesOf = (schema: z.ZodType, input: unknown) =>
  fieldErrorsOf(refusalOf(schema, input), input);

test.each<[z.ZodType, unknown, string, string]>([
  [z.string(), undefined, '不能为空', 'Required'],
  [z.number(), null, '不能为空', 'Required'],
  [z.enum(['a', 'b']), undefined, '不能为空', 'Required'],
  [z.string().trim().min(1), '  ', '不能为空', 'Required'],
  [z.array(z.string()).min(1), [], '不能为空', 'Required'],
  [day, '', '不能为空', 'Required'],
  [z.string(), 7, '须为文本', 'Must be text'],
  [codeFilter, 'abc', '须为数字', 'Must be a number'],
  [z.int(), 1.5, '须为整数', 'Must be a whole number'],
  [z.string().max(3), 'abcd', '最多 3 个字符', 'At most 3 characters'],
  [z.string().min(6), 'abc', '至少 6 个字符', 'At least 6 characters'],
  [z.string().length(9), 'abc', '须为 9 个字符', 'Exactly 9 characters'],
  [z.array(z.int()).max(1), [1, 2], '最多 1 项', 'At most 1 item'],
  [z.int().max(200), 201, '不能大于 200', 'Must be at most 200'],
  [z.int().min(1), 0, '不能小于 1', 'Must be at least 1'],
  [z.number().positive(), 0, '须大于 0', 'Must be more than 0'],
  [z.number().lt(1), 1, '须小于 1', 'Must be less than 1'],
  [z.int().multipleOf(5), 7, '须为 5 的整数倍', 'Must be a multiple of 5'],
  [z.enum(['day', 'week']), 'x', '须为以下之一：day、week', 'Must be one of: day, week'],
  [z.literal('day'), 'x', '须为 day', 'Must be day'],
  [z.enum('abcdefghijklm'.split('')), 'x', '不在可选范围内', 'Not one of the allowed values'],
  [day, '2026-02-30', '须为有效日期，如 2026-01-31', 'Must be a real date, such as 2026-01-31'],
  [regionCode, '33', '格式不正确', 'Not in the right format'],
  [z.strictObject({}), { x: 1 }, '不支持的字段：x', 'Unknown fields: x'],
  [z.string().refine(() => false), 'x', '内容无效', 'Not valid'],
])('case %#: $3', (field, value, zh, en) => {
  expect(causesOf(z.object({ field }), { field: value })).toEqual({ field: { zh, en } });
});

test('a custom issue brings its own words', () => {
  const range = z.object(dayRangeFilters).check(rangeInOrder);
  expect(causesOf(range, { from: '2026-02-02', to: '2026-02-01' })).toEqual({
    to: { zh: '结束日期不能早于开始日期', en: 'The range ends before it starts' },
  });
});

test('names every bad field by its dotted path, with its first cause', () => {
  const tariff = z.object({ from: day, bands: z.array(z.object({ price: z.number() })) });
  const causes = causesOf(tariff, { from: 'soon', bands: [{ price: 1 }, {}] });
  expect(Object.keys(causes)).toEqual(['from', 'bands.1.price']);
  expect(causes.from?.en).toContain('real date');
  expect(causesOf(tariff, [])['']?.en).toBe('Must be an object');
});

test('tells a missing field from a wrong one without the input', () => {
  const error = refusalOf(z.object({ name: z.string(), power: z.number() }), { power: 'high' });
  expect(fieldErrorsOf(error)).toMatchObject({
    name: { en: 'Required' },
    power: { en: 'Must be a number' },
  });
});
