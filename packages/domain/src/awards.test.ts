import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type AwardTerms, type Claimant, computeAwards, type EnergyFacts } from './awards.ts';
import { grantKinds, standardTerms } from './grants.ts';

const terms: AwardTerms = {
  kind: 'operating',
  rate: 1000,
  acRate: 0,
  capHours: 1500,
  factors: standardTerms.factors,
  budgetFen: 400_000,
  provincePercent: 50,
};

const station = (
  stationCode: string,
  facts: Partial<EnergyFacts>,
  rest: Partial<Claimant> = {},
): Claimant => ({
  operatorId: 'A',
  stationCode,
  facts: {
    wattDays: 120_000 * 90,
    bookedWh: 0,
    refundedWh: 0,
    findingsWh: 0,
    noPileWh: 0,
    grade: 'A',
    ...facts,
  },
  meterWh: null,
  piles: [],
  exclusion: null,
  ...rest,
});
const awardsOf = (stations: Claimant[], changes: Partial<AwardTerms> = {}) =>
  computeAwards({ ...terms, ...changes }, stations).map(([, award]) => award);
const total = (figures: number[]) => figures.reduce((sum, each) => sum + each, 0);

test('the example of the manual pays ¥3,121.01 and ¥878.99', () => {
  expect(
    awardsOf([
      station('1', { bookedWh: 50_000_000, findingsWh: 2_000_000, grade: 'B' }),
      station('2', { bookedWh: 10_000_000 }),
    ]),
  ).toMatchObject([
    {
      eligibleWh: 44_383_561,
      earnedFen: 355_068,
      amountFen: 312_101,
      provinceFen: 156_051,
      cityFen: 156_050,
      cuts: { findings: 20_000, cap: 36_164, grade: 88_768, budget: 42_967 },
    },
    { eligibleWh: 10_000_000, earnedFen: 100_000, amountFen: 87_899 },
  ]);
});

test('energy on no known pile counts only with a meter reading, which also bounds it', () => {
  const facts = { bookedWh: 9000, refundedWh: 1000, noPileWh: 3000 };
  const eligible = (meterWh: number | null) =>
    awardsOf([station('1', facts, { meterWh })])[0]?.eligibleWh;
  expect([null, 10_000, 7000, 0].map(eligible)).toEqual([5000, 8000, 7000, 0]);
});

test('a station that earns nothing says why, and half a fen rounds up', () => {
  const stations = [
    station('1', { bookedWh: 5000, wattDays: 0 }),
    station('2', { bookedWh: 5000, refundedWh: 5000 }),
    station('3', { bookedWh: 5000, grade: null }),
    station('4', { bookedWh: 5000 }, { exclusion: 'leftOut' }),
    station('5', { bookedWh: 50 }),
    station('6', { bookedWh: 49 }),
  ];
  expect(awardsOf(stations).map(({ cause, amountFen }) => cause ?? amountFen)).toEqual([
    'noPower',
    'noEnergy',
    'grade',
    'leftOut',
    1,
    0,
  ]);
  expect(awardsOf(stations, { factors: null })[2]?.amountFen).toBe(50);
});

test('equal remainders take the odd fen by operator and then by station', () => {
  const codes = [
    ['B', '1'],
    ['A', '2'],
    ['A', '10'],
  ] as const;
  const stations = codes.map(([operatorId, code]) =>
    station(code, { bookedWh: 1000 }, { operatorId }),
  );
  const amounts = (budgetFen: number) =>
    awardsOf(stations, { budgetFen }).map(({ amountFen }) => amountFen);
  expect([amounts(4), amounts(5)]).toEqual([
    [1, 1, 2],
    [1, 2, 2],
  ]);
});

const wh = fc.oneof(fc.constantFrom(0, 1000), fc.integer({ min: 0, max: 5e10 }));
const anyStation = fc
  .record({
    operatorId: fc.constantFrom('A', 'B'),
    stationCode: fc.string({ maxLength: 3 }),
    parts: fc.tuple(wh, wh, wh, wh),
    wattDays: fc.integer({ min: 0, max: 4e10 }),
    grade: fc.constantFrom('A', 'B', 'C', 'D', null),
    meterWh: fc.option(wh, { freq: 2 }),
    exclusion: fc.constantFrom(null, null, null, 'struck'),
    piles: fc.uniqueArray(
      fc.record({
        code: fc.string(),
        ratedW: fc.integer({ min: 0, max: 2_500_000 }),
        isDc: fc.boolean(),
        counts: fc.boolean(),
      }),
      { selector: ({ code }) => code },
    ),
  })
  .map(({ parts, wattDays, grade, ...rest }): Claimant => {
    const [refundedWh, findingsWh, noPileWh] = parts;
    return {
      ...rest,
      facts: { wattDays, grade, bookedWh: total(parts), refundedWh, findingsWh, noPileWh },
    };
  });
const anyStations = fc.uniqueArray(anyStation, {
  selector: ({ operatorId, stationCode }) => operatorId + stationCode,
  maxLength: 25,
});
const anyTerms = fc.record({
  kind: fc.constantFrom(...grantKinds),
  rate: fc.integer({ min: 1, max: 50_000 }),
  acRate: fc.integer({ min: 0, max: 50_000 }),
  capHours: fc.integer({ min: 1, max: 8760 }),
  factors: fc.constantFrom(null, standardTerms.factors),
  budgetFen: fc.oneof(fc.integer({ min: 1, max: 1000 }), fc.integer({ min: 1, max: 1e12 })),
  provincePercent: fc.integer({ min: 0, max: 10_000 }).map((hundredths) => hundredths / 100),
});

test('awards never pass the budget, and when shrunk they sum to it exactly, each within a fen of its share', async () => {
  await fc.assert(
    fc.property(anyTerms, anyStations, (given, stations) => {
      const awards = awardsOf(stations, given);
      const claimed = awards.map(({ earnedFen }, at) => (stations[at]?.exclusion ? 0 : earnedFen));
      const paid = Math.min(given.budgetFen, total(claimed));
      expect(total(awards.map(({ amountFen }) => amountFen))).toBe(paid);
      for (const [at, { amountFen }] of awards.entries()) {
        expect(amountFen).toBeLessThanOrEqual(claimed[at]!);
        expect(Math.abs(amountFen - (paid && (claimed[at]! * paid) / total(claimed)))).toBeLessThan(
          1.001,
        );
      }
    }),
    { seed: 24 },
  );
});

test("the two shares, the cuts and the piles' parts each add up to the award", async () => {
  await fc.assert(
    fc.property(anyTerms, anyStations, (given, stations) => {
      for (const award of awardsOf(stations, given)) {
        const parts = [
          award.provinceFen,
          award.cityFen,
          ...Object.values(award.cuts),
          ...award.pileFen,
        ];
        expect(parts.every((fen) => Number.isSafeInteger(fen) && fen >= 0)).toBe(true);
        expect(award.provinceFen + award.cityFen).toBe(award.amountFen);
        expect(award.grossFen - total(Object.values(award.cuts))).toBe(award.amountFen);
        expect(given.kind === 'construction' ? total(award.pileFen) : award.amountFen).toBe(
          award.amountFen,
        );
      }
    }),
    { seed: 24 },
  );
});

test('the order of the input does not matter', async () => {
  const shuffled = anyStations.chain((stations) =>
    fc.tuple(fc.constant(stations), fc.shuffledSubarray(stations, { minLength: stations.length })),
  );
  await fc.assert(
    fc.property(anyTerms, shuffled, (given, [stations, others]) => {
      const awards = new Map(computeAwards(given, others));
      for (const [each, award] of computeAwards(given, stations))
        expect(awards.get(each)).toEqual(award);
    }),
    { seed: 24 },
  );
});
