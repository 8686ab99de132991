import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import {
  addDays,
  addMonths,
  dayOf,
  daysBetween,
  formatDateTime,
  parseDateTime,
  periodDays,
  periodKey,
  periodKeysBetween,
  periods,
  startOfDay,
  toIso,
  weekdayOf,
} from './time.ts';

const dates = fc.date({ min: new Date('2000'), max: new Date('2100'), noInvalidDate: true });

describe.each([
  ['UTC', 0],
  ['America/Los_Angeles', 480],
  ['Pacific/Kiritimati', -840],
])('on a host in %s', (zone, minutesBehind) => {
  beforeAll(() => void vi.stubEnv('TZ', zone));
  afterAll(() => void vi.unstubAllEnvs());

  test('a day begins at midnight in Shanghai', () => {
    const midnight = new Date('2025-12-31T16:00:00Z');
    expect(midnight.getTimezoneOffset()).toBe(minutesBehind);
    expect(startOfDay('2026-01-01')).toEqual(midnight);
    expect(dayOf(new Date(midnight.getTime() - 1))).toBe('2025-12-31');
    expect(toIso(midnight)).toBe('2026-01-01T00:00:00+08:00');
    expect(weekdayOf('2026-01-04')).toBe(7);
    expect(periods.map((period) => periodKey(period, midnight))).toEqual([
      '2026',
      '2026-Q1',
      '2026-01',
      '2026-W01',
      '2026-01-01',
      '2026-01-01T00',
    ]);
  });

  test.each([
    ['2024-01-31', 1, '2024-02-29'],
    ['2024-02-29', 12, '2025-02-28'],
    ['2026-03-01', -14, '2025-01-01'],
    ['2026-12-31', 2, '2027-02-28'],
  ])('%s plus %d months is %s', (day, count, expected) => {
    expect(addMonths(day, count)).toBe(expected);
  });

  test('times agree with the time zone database, and read back the same', async () => {
    const format = new Intl.DateTimeFormat('sv', {
      timeZone: 'Asia/Shanghai',
      dateStyle: 'short',
      timeStyle: 'medium',
    });
    await fc.assert(
      fc.property(dates, (date) => {
        expect(formatDateTime(date)).toBe(format.format(date));
        expect(new Date(toIso(date))).toEqual(date);
        expect(parseDateTime(formatDateTime(date))?.getTime()).toBe(date.setUTCMilliseconds(0));
      }),
      { seed: 1 },
    );
  });
});

test.each([
  ['2021-01-03', '2020-W53'],
  ['2021-01-04', '2021-W01'],
  ['2024-12-30', '2025-W01'],
  ['2027-01-01', '2026-W53'],
])('%s is in ISO week %s', (day, key) => {
  expect(periodKey('week', startOfDay(day))).toBe(key);
});

test.each([
  ['2026-W53', '2026-12-28', '2027-01-03'],
  ['2024-02', '2024-02-01', '2024-02-29'],
  ['2100-02', '2100-02-01', '2100-02-28'],
  ['2026-01-31T23', '2026-01-31', '2026-01-31'],
])('%s runs from %s to %s', (key, from, to) => {
  expect(periodDays(key)).toEqual({ from, to });
});

test('a range has the keys of its days, once each and in order', async () => {
  const longPeriods = fc.constantFrom(...periods.filter((period) => period !== 'hour'));
  await fc.assert(
    fc.property(longPeriods, dates.map(dayOf), fc.nat(70), (period, from, length) => {
      const days = Array.from({ length }, (_, index) => addDays(from, index));
      const keys = new Set(days.map((day) => periodKey(period, startOfDay(day))));
      const to = addDays(from, length - 1);
      fc.pre(length > 0);
      expect(daysBetween(from, to)).toBe(length - 1);
      expect(periodKeysBetween(period, from, to)).toEqual([...keys].toSorted());
    }),
    { seed: 2 },
  );
  expect(periodKeysBetween('hour', '2024-02-28', '2024-02-29')).toHaveLength(48);
  expect(periodKeysBetween('month', '2024-02-28', '2024-02-01')).toEqual([]);
});

test.each([
  '2025-02-29 00:00:00',
  '2026-01-01 24:00:00',
  '2026-1-1 08:00:00',
  '2026-01-01T08:00:00',
  '2026-01-01',
  '',
])('%j is not a time', (text) => {
  expect(parseDateTime(text)).toBeUndefined();
});
