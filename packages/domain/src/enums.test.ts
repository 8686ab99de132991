import { expect, test } from 'vitest';
import * as enums from './enums.ts';

const { menuTypeLabels: _letters, shownStates: _order, ...numbered } = enums;

test.each(Object.entries(numbered))('%s reads back from its codes and labels', (_, enumeration) => {
  const values = enumeration.options.map(({ value }) => value);
  expect(new Set(values).size).toBe(values.length);
  for (const { value, label } of enumeration.options) {
    expect(label.zh).toMatch(/\p{Script=Han}/u);
    expect(label.en).not.toMatch(/\p{Script=Han}/u);
    const texts = [String(value), ` ${label.zh} `, label.en.toUpperCase()];
    expect(texts.map(enumeration.parse)).toEqual([value, value, value]);
  }
});

test('a value outside an enumeration shows as unknown', () => {
  expect(enums.stopReason.label(42)).toEqual({ zh: '未知（42）', en: 'unknown (42)' });
  expect(enums.stopReason.tone(42)).toBe('neutral');
  expect(enums.stopReason.parse('42')).toBeUndefined();
  expect(enums.stopReason.parse('')).toBeUndefined();
});

test('order statuses run from -1 to 8', () => {
  expect(Object.values(enums.orderStatus.code)).toEqual([-1, 0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(enums.orderStatus.label(enums.orderStatus.code.settled).zh).toBe('已结算');
});
