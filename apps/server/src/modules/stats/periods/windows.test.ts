import { formatDateTime, type Period } from '@evcs/domain/time';
import { expect, test } from 'vitest';
import { at } from '../../../testing/examples.ts';
import { compare, type Window, windowOfPeriod } from './windows.ts';

const always = { from: 0, until: Infinity };
const shown = (window: Window | undefined) =>
  window &&
  [window.from, window.until]
    .map((time) => formatDateTime(new Date(time)).replace(/( 00)?:00:00$/, ''))
    .join(' to ');

test.for<[Period, string, string | undefined, string | undefined]>([
  ['month', '2025-02', '2025-01-01 to 2025-02-01', '2024-02-01 to 2024-03-01'],
  ['month', '2026-03', '2026-02-01 to 2026-03-01', '2025-03-01 to 2025-03-30 09'],
  ['year', '2026', '2025-01-01 to 2025-03-30 09', '2025-01-01 to 2025-03-30 09'],
  ['day', '2024-02-29', '2024-02-28 to 2024-02-29', undefined],
  ['day', '2024-02-28', '2024-02-27 to 2024-02-28', '2023-02-28 to 2023-03-01'],
  ['day', '2025-02-28', '2025-02-27 to 2025-02-28', '2024-02-28 to 2024-02-29'],
  ['week', '2020-W53', '2020-12-21 to 2020-12-28', undefined],
  ['week', '2021-W01', '2020-12-28 to 2021-01-04', '2019-12-30 to 2020-01-06'],
  ['hour', '2026-01-01T00', '2025-12-31 23 to 2026-01-01', '2025-01-01 to 2025-01-01 01'],
  ['hour', '2026-03-30T09', undefined, undefined],
])('at 09:40 on 30 March 2026, the %s %s is set against %s and %s', ([period, key, ...bases]) => {
  const { previous, yearBefore } = compare(
    windowOfPeriod(key, always),
    period,
    1,
    at('2026-03-30T09:40'),
  );
  expect([shown(previous), shown(yearBefore)]).toEqual(bases);
});
