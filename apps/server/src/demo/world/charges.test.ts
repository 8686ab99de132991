import { findProvince } from '@evcs/domain/regions';
import { dayOf, formatDateTime, hourMs, startOfDay } from '@evcs/domain/time';
import { byBand } from '@evcs/domain/bands';
import { meanBy, partition, sum, sumBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Charge, chargesEnding } from './charges.ts';
import { priceCharge } from './bills.ts';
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

const meanKwh = (some: Charge[]) => meanBy(some, ({ energyWh }) => energyWh) / 1000;
const inCity = (code: string) => charges.filter(({ station }) => station.site.city.code === code);

test('charges differ by city, by current and by who drives', () => {
  const [buses, others] = partition(charges, ({ station }) => station.layout.drivers === 'buses');
  const [ac, dc] = partition(others, ({ connector }) => connector.ratedW === 7000);
  const byNight = buses.filter(
    ({ startedAt }) => !/ (0[4-9]|1\d|2[01])/.test(formatDateTime(startedAt)),
  );
  expect(meanKwh(buses)).toBeGreaterThan(4 * meanKwh(others));
  expect(byNight.length / buses.length).toBeGreaterThan(0.8);
  expect(meanBy(ac, hoursOf)).toBeGreaterThan(3 * meanBy(dc, hoursOf));
  expect(meanKwh(inCity('330100'))).toBeGreaterThan(1.2 * meanKwh(inCity('330900')));
});

test('every band has energy, the bands add up, and drivers lean to the valley', () => {
  const bills = charges.map(priceCharge);
  const wh = byBand((band) => sumBy(bills, ({ bands }) => bands[band]));
  expect(bills.filter(({ bands, plain }) => sum(Object.values(bands)) !== plain.energyWh)).toEqual(
    [],
  );
  expect(Math.min(...Object.values(wh))).toBeGreaterThan(0);
  // The valley is half of the day.
  expect(wh.valley / sum(Object.values(wh))).toBeGreaterThan(0.6);
});

test('the history grows, and nothing comes before it', () => {
  expect(charges.length / chargesOf('2025-05-19', '2025-06-16').length).toBeGreaterThan(1.3);
  expect(chargesOf('2025-03-29', world.firstDay)).toHaveLength(0);
});

test.each([
  [3, 4, 400],
  [9, 10, 900],
  [14, 15, 700],
  [19, 21, 1200],
  [7.5, 8.5, 650],
  [23, 25, 400],
])('10 kWh from hour %d to hour %d cost %d fen', (from, to, fen) => {
  const prices = {
    electricity: { cusp: 12_000, peak: 9000, flat: 7000, valley: 4000 },
    service: 5000,
  };
  const timeOf = (hour: number) => new Date(startOfDay('2026-06-01').getTime() + hour * hourMs);
  const charge = { ...charges[0]!, startedAt: timeOf(from), endedAt: timeOf(to), energyWh: 10_000 };
  const { plain } = priceCharge({ ...charge, station: { ...charge.station, prices } });
  expect(plain).toMatchObject({ electricityFen: fen, serviceFen: 500, totalFen: fen + 500 });
});
