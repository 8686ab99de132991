import { expect, test } from 'vitest';
import {
  changeOf,
  compactParts,
  formatDuration,
  formatNumber,
  formatPercent,
  formatTime,
} from './format.ts';

test.each([
  ['740.760', '740.760'],
  ['60441.936', '60,441.936'],
  ['0.00', '0.00'],
  ['-1234.50', '-1,234.50'],
  ['12345678901234567.89', '12,345,678,901,234,567.89'],
  [23_441, '23,441'],
  [0, '0'],
  [null, '—'],
])('%s shows as %s', (value, shown) => {
  expect(formatNumber(value)).toBe(shown);
});

test('large figures read as 万 and 亿 in Chinese', () => {
  expect(compactParts(60_441.936, 'zh')).toEqual({ digits: '6.04', scale: '万' });
  expect(compactParts(123_456_789, 'zh')).toEqual({ digits: '1.23', scale: '亿' });
  expect(compactParts(123_456_789, 'en')).toEqual({ digits: '123.46', scale: 'M' });
});

test('a change from nothing, or to an unknown, is unknown', () => {
  expect(changeOf('125.00', '100.00')).toBe(0.25);
  expect(changeOf(0, 4)).toBe(-1);
  expect([changeOf(5, 0), changeOf(5, '0.00'), changeOf(null, 5), changeOf(5, null)]).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test('times are in Shanghai, and durations pass 24 hours', () => {
  expect(formatTime('2020-12-30T16:30:00Z')).toBe('2020-12-31 00:30:00');
  expect([0, 1985, 90_061].map(formatDuration)).toEqual(['0:00:00', '0:33:05', '25:01:01']);
});

test('a share that rounds to nothing has no minus sign', () => {
  expect([-0.0001, -0.001].map(formatPercent)).toEqual(['0.0%', '-0.1%']);
});
