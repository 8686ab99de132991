import { findProvince } from '@evcs/domain/regions';
import { dayOf, hourMs, startOfDay } from '@evcs/domain/time';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chargesEnding } from './charges.ts';
import { electricityFee } from './tariff.ts';
import { generateWorld } from './world.ts';

const world = generateWorld(findProvince('330000')!, '2026-06-15');

const chargesOf = (fromDay: string, toDay: string) =>
  world.stations.flatMap((station) =>
    chargesEnding(world, station, startOfDay(fromDay), startOfDay(toDay)),
  );

const charges = chargesOf('2026-05-18', '2026-06-15');
const hoursOf = ({ startedAt, endedAt }: { startedAt: Date; endedAt: Date }) =>
  (endedAt.getTime() - startedAt.getTime()) / hourMs;

test('however a range is cut, it holds the same charges', async () => {
  const from = startOfDay('2026-06-01');
  const to = startOfDay('2026-06-04');
  const cuts = fc.date({ min: from, max: to, noInvalidDate: true });
  await fc.assert(
    fc.property(fc.constantFrom(...world.stations), cuts, (station, cut) => {
      const figures = (start: Date, end: Date) =>
        chargesEnding(world, station, start, end).map(
          ({ orderNo, endedAt, energyWh }) => `${orderNo} ${endedAt.getTime()} ${energyWh}`,
        );
      expect([...figures(from, cut), ...figures(cut, to)].toSorted()).toEqual(
        figures(from, to).toSorted(),
      );
    }),
    { seed: 1 },
  );
});

test('order numbers are unique, and as long as the feed asks', () => {
  expect(new Set(charges.map(({ orderNo }) => orderNo)).size).toBe(charges.length);
  expect(new Set(charges.map(({ orderNo }) => orderNo.length))).toEqual(new Set([27]));
});

test('charges never overlap on a connector, even over midnight', () => {
  const overlapping = [...Map.groupBy(charges, ({ connector }) => connector).values()].flatMap(
    (own) => own.slice(1).filter(({ startedAt }, index) => startedAt <= own[index]!.endedAt),
  );
  expect(charges.some(({ startedAt, endedAt }) => dayOf(startedAt) < dayOf(endedAt))).toBe(true);
  expect(overlapping).toHaveLength(0);
});

test("a charge stays within its connector's power and its station's days of service", () => {
  const impossible = charges.filter(
    (charge) =>
      charge.energyWh > charge.connector.ratedW * hoursOf(charge) ||
      dayOf(charge.startedAt) < charge.station.inServiceOn ||
      dayOf(charge.startedAt) >= (charge.station.idleFrom ?? world.foundedOn),
  );
  expect(impossible).toHaveLength(0);
});

test('sizes and durations are those of real charging', () => {
  const meanKwh = charges.reduce((sum, { energyWh }) => sum + energyWh, 0) / charges.length / 1000;
  const hours = charges.map(hoursOf).toSorted((first, second) => first - second);
  const small = charges.filter(({ energyWh }) => energyWh < 1000);
  expect(meanKwh).toBeCloseTo(16.4, 0);
  expect(hours[Math.floor(hours.length / 2)]).toBeCloseTo(33 / 60, 1);
  expect(small.length / charges.length).toBeCloseTo(0.17, 1);
});

test('the history grows, and nothing comes before it', () => {
  expect(charges.length / chargesOf('2025-05-19', '2025-06-16').length).toBeGreaterThan(1.3);
  expect(chargesOf('2025-03-29', world.firstDay)).toHaveLength(0);
});

test.each([
  [3, 4, 378],
  [9, 10, 901],
  [19, 21, 1206],
  [7.5, 8.5, 640],
  [23, 25, 378],
])('10 kWh from hour %d to hour %d cost %d fen', (from, to, fen) => {
  expect(electricityFee(10_000, from * hourMs, to * hourMs)).toBe(fen);
});
