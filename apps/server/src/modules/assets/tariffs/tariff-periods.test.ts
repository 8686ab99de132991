import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startOfVersion, toPeriods } from './tariff-periods.ts';

test('a day that is cut anywhere is covered once, whatever the order and however the ends are written', async () => {
  const minutes = fc.uniqueArray(fc.integer({ min: 0, max: 1439 }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.property(minutes, (cuts) => {
      const starts = cuts.toSorted((a, b) => a - b).map((minute) => minute * 60);
      const written = (end: (next: number) => number | undefined) =>
        starts.map((fromSecond, at) => ({
          fromSecond,
          toSecond: end(starts[(at + 1) % starts.length]!),
          electricityPrice: at,
        }));
      const periods = toPeriods(written((next) => next));
      expect([...periods.map(({ fromSecond }) => fromSecond), 86_400]).toEqual([
        0,
        ...periods.map(({ toSecond }) => toSecond),
      ]);
      expect(toPeriods(written((next) => (next + 86_399) % 86_400).toReversed())).toEqual(periods);
      expect(toPeriods(written(() => undefined))).toEqual(periods);
    }),
    { seed: 1 },
  );
});

const priced = (electricityPrice: number, fromDay?: string) =>
  toPeriods([{ fromSecond: 0, electricityPrice, fromDay }]);
const march = { since: '2026-03-01', periods: priced(1, '2026-03-01') };

test.each([
  ['a first tariff without a date', priced(2), undefined, '2026-06-15'],
  ['a first tariff with a date', priced(2, '2025-01-01'), undefined, '2025-01-01'],
  ['new prices under the old date', priced(2, '2026-03-01'), march, '2026-06-15'],
  ['new prices that came late', priced(2, '2026-06-01'), march, '2026-06-01'],
  [
    'next month beside this one',
    [...march.periods, ...priced(2, '2026-07-01')],
    march,
    '2026-07-01',
  ],
  [
    'a correction of next month',
    priced(3, '2026-07-01'),
    { since: '2026-07-01', periods: priced(2, '2026-07-01') },
    '2026-07-01',
  ],
])('%s', (_, periods, previous, since) => {
  expect(startOfVersion(periods, previous, '2026-06-15')).toBe(since);
});
