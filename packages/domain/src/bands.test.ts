import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandAt, bandOfPeriod, parseBandSchedule } from './bands.ts';
import { minuteMs } from './time.ts';

const schedule =
  parseBandSchedule(
    'valley 22:00-08:00 11:00-13:00; peak 08:00-11:00 13:00-22:00; cusp 19:00-21:00 in 1, 7',
  ) ?? [];
const at = (text: string) => new Date(`2026-${text}:00+08:00`);

test('a later rule counts in its months, and a stretch may run through midnight', () => {
  const times = ['01-05T19:30', '02-05T19:30', '02-05T23:59', '02-05T07:59', '02-05T08:00'];
  expect(times.map((time) => bandAt(schedule, at(time)))).toEqual([
    'cusp',
    'peak',
    'valley',
    'valley',
    'peak',
  ]);
});

test.each([
  '',
  'valley',
  'night 22:00-08:00',
  'peak 8-11',
  'peak 08:00-25:00',
  'cusp 19:00-21:00 in 13',
])('%j is no schedule', (text) => expect(parseBandSchedule(text)).toBeUndefined());

test('a period has a band exactly when all its inner minutes share one', async () => {
  await fc.assert(
    fc.property(fc.nat(3 * 1440), fc.integer({ min: 3, max: 700 }), (offset, length) => {
      const minute = (count: number) =>
        new Date(at('01-30T00:00').getTime() + (offset + count) * minuteMs);
      const inner = new Set(
        Array.from({ length: length - 2 }, (_, count) => bandAt(schedule, minute(count + 1))),
      );
      expect(bandOfPeriod(schedule, minute(0), minute(length))).toBe(
        inner.size === 1 ? [...inner][0] : undefined,
      );
    }),
    { seed: 20_260_130, numRuns: 300 },
  );
});
