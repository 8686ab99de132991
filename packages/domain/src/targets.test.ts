import { expect, test } from 'vitest';
import { elapsedShare, monthsLeftIn, progressOf } from './targets.ts';

const halfway = { baseline: 100, target: 200, elapsed: 0.5, monthsLeft: 6, behindPoints: 10 };

test.for([
  [125, { completion: 0.25, pace: 'farBehind', gap: 75, monthlyPace: 13 }],
  [139, { pace: 'farBehind' }],
  [140, { pace: 'behind', monthlyPace: 10 }],
  [150, { pace: 'onTrack' }],
  [220, { completion: 1.2, pace: 'met', gap: 0, monthlyPace: 0 }],
  [90, { completion: -0.1, gap: 110 }],
] as const)('halfway through the year, %i of 100 → 200', ([actual, progress]) => {
  expect(progressOf({ ...halfway, actual })).toMatchObject(progress);
});

test('a target at or below its baseline is met while the actual reaches it', () => {
  expect(progressOf({ ...halfway, target: 100, actual: 100 })).toMatchObject({
    completion: 1,
    pace: 'met',
  });
  expect(progressOf({ ...halfway, target: 80, actual: 79 })).toMatchObject({
    completion: 0,
    pace: 'farBehind',
    gap: 1,
  });
});

test('a year that is over has no pace left', () => {
  expect(['2025-12-31', '2026-03-14', '2027-02-01'].map((day) => elapsedShare(2026, day))).toEqual([
    0, 0.2, 1,
  ]);
  expect(progressOf({ ...halfway, actual: 150, elapsed: 1, monthsLeft: 0 }).monthlyPace).toBeNull();
});

test.for([
  ['2025-06-30', 12],
  ['2026-09-30', 3],
  ['2026-11-15', 1.5],
  ['2026-11-30', 1],
  ['2026-12-31', 0],
  ['2027-02-01', 0],
] as const)('after %s, 2026 has %d months left', ([day, months]) => {
  expect(monthsLeftIn(2026, day)).toBe(months);
});
