import { expect, test } from 'vitest';
import { partOfDay } from './part-of-day.ts';

test.each([
  ['earlyMorning', 0, 7],
  ['morning', 8, 11],
  ['noon', 12, 13],
  ['afternoon', 14, 17],
  ['evening', 18, 23],
])('%s runs from hour %i to hour %i', (part, first, last) => {
  expect([partOfDay(first), partOfDay(last)]).toEqual([part, part]);
});
