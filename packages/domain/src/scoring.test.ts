import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { standardRules } from './assessments.ts';
import { medianOf, ratio, rounded } from './fraction.ts';
import { scoreOf, starsOf, type StationFacts } from './scoring.ts';

const hour = 3600;
const median = ratio(5, 100);

const example: StationFacts = {
  serviceSeconds: 1000 * hour,
  absentSeconds: 0,
  knownSeconds: 900 * hour,
  upSeconds: 873 * hour,
  chargingSeconds: 40 * hour,
  hasDc: true,
  isFileOnly: false,
  orders: 100,
  timelyOrders: 97,
  normalOrders: 99,
  energyWh: 2_000_000,
  confirmedWh: 0,
  noticesDue: 2,
  noticesOnTime: 1,
  marks: 0,
  markSum: 0,
};
const perfect = {
  ...example,
  knownSeconds: 1000 * hour,
  upSeconds: 1000 * hour,
  chargingSeconds: 50 * hour,
  timelyOrders: 100,
  noticesDue: 0,
  noticesOnTime: 0,
};
const score = (facts: StationFacts) => scoreOf(facts, standardRules, median);
const pointsOf = (facts: StationFacts) => score(facts)?.indicators.map(({ points }) => points);

test('the example of the manual scores 62.0, which is a C', () => {
  expect(pointsOf(example)).toEqual([15.911, 17.895, 10, 12, 0, null]);
  expect(score(example)).toMatchObject({ tenths: 620, grade: 'C', limitedBy: null });
  expect(score(example)?.indicators[0]?.value).toBe(0.918947);
});

test('a station without orders earns nothing on the three order indicators, even against a median of nothing', () => {
  const idle = { ...perfect, orders: 0, timelyOrders: 0, normalOrders: 0, chargingSeconds: 0 };
  expect(pointsOf(idle)).toEqual([30, 0, 0, 0, 15, null]);
  expect(scoreOf(idle, standardRules, ratio(0))?.tenths).toBe(500);
});

test('files alone are scaled and held to a B, and confirmed findings over 5% make a D', () => {
  const files = { ...perfect, isFileOnly: true };
  expect(pointsOf(files)).toEqual([null, null, 10, 15, 15, null]);
  expect(score(files)).toMatchObject({ tenths: 1000, grade: 'B', limitedBy: 'files' });
  expect(score({ ...perfect, confirmedWh: 100_000 })?.grade).toBe('A');
  expect(score({ ...perfect, confirmedWh: 100_001 })).toMatchObject({ tenths: 1000, grade: 'D' });
});

test('an exact half rounds up, and the grade follows the rounded score', () => {
  const marked = { ...perfect, noticesDue: 10, noticesOnTime: 7, marks: 1 };
  expect(score({ ...marked, markSum: 8950 })).toMatchObject({ tenths: 900, grade: 'A' });
  expect(score({ ...marked, markSum: 8949 })).toMatchObject({ tenths: 899, grade: 'B' });
  expect([900, 899, 700, 600, 599].map((tenths) => starsOf(tenths, standardRules))).toEqual([
    5, 4, 3, 2, 1,
  ]);
});

test('the median of an even count lies halfway', () => {
  const values = [ratio(1, 2), ratio(1, 10), ratio(9, 10), ratio(1, 5)];
  expect(rounded(medianOf(values) ?? ratio(0), 6)).toBe(0.35);
  expect(medianOf([])).toBeUndefined();
});

test('a score and what its remedies would win back add up to 100, and a better value never lowers it', async () => {
  const facts = fc
    .record({
      upSeconds: fc.nat(900 * hour),
      absentSeconds: fc.nat(100 * hour),
      chargingSeconds: fc.nat(100 * hour),
      timelyOrders: fc.nat(100),
      normalOrders: fc.nat(100),
      noticesOnTime: fc.nat(2),
      marks: fc.nat(1),
      markSum: fc.nat(10_000),
      isFileOnly: fc.boolean(),
    })
    .map((fields) => ({ ...example, ...fields }));
  await fc.assert(
    fc.property(facts, (given) => {
      const { tenths = NaN, indicators = [] } = score(given) ?? {};
      const gains = indicators.reduce((sum, { gain }) => sum + gain, 0);
      expect(Math.abs(tenths / 10 + gains - 100)).toBeLessThan(0.054);
      for (const { key } of indicators) {
        const mended = scoreOf(given, standardRules, median, { [key]: 100 });
        expect(mended?.tenths).toBeGreaterThanOrEqual(tenths);
      }
    }),
    { seed: 1 },
  );
});
