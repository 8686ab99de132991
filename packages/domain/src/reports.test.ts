import { expect, test } from 'vitest';
import { daysOfReport, periodBefore, reportPeriodName, showCell } from './reports.ts';

test.for([
  ['2028-02', '2028-02-01', '2028-02-29', '2028-01', '2028年2月'],
  ['2026-Q1', '2026-01-01', '2026-03-31', '2025-Q4', '2026年第一季度'],
  ['2026-H2', '2026-07-01', '2026-12-31', '2026-H1', '2026年下半年'],
  ['2026', '2026-01-01', '2026-12-31', '2025', '2026年'],
] as const)(
  '%s has its days, its name and a period before it',
  ([period, from, to, before, name]) => {
    expect(daysOfReport(period)).toEqual({ from, to });
    expect(periodBefore(period)).toBe(before);
    expect(reportPeriodName(period).zh).toBe(name);
  },
);

test('a cell keeps every digit of energy and money, and unknown is not zero', () => {
  expect(showCell('kwh', '12345678901.005')).toBe('12,345,678,901.005');
  expect(showCell('yuan', '-1000.10')).toBe('-1,000.10');
  expect([showCell('percent', -0.0001), showCell('count', 0), showCell('count', null)]).toEqual([
    '0.0%',
    '0',
    '—',
  ]);
});
