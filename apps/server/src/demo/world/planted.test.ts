import { connectorStatus, stationType } from '@evcs/domain/enums';
import { findProvince } from '@evcs/domain/regions';
import {
  addDays,
  dayMs,
  dayOf,
  daysBetween,
  hourMs,
  periodKeysBetween,
  startOfDay,
} from '@evcs/domain/time';
import { countBy, median, sum, sumBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { holidayOn } from '../../platform/calendar.ts';
import { plainBillOf } from './bills.ts';
import { withPowerOn } from './changes.ts';
import { type Charge, chargesEnding } from './charges.ts';
import { feedOperators } from './operators.ts';
import { downAt, outagesOf, outletsOf } from './outages.ts';
import { deadMotorwayStation, decayingOperator, laggingCity, priceOutlier } from './planted.ts';
import { statusesOf } from './statuses.ts';
import { type DemoStation, generateWorld } from './world.ts';

const world = generateWorld(findProvince('330000')!, '2026-12-30');
const days = periodKeysBetween('day', '2026-09-01', '2026-12-29');
const [start, end] = [startOfDay(days[0]!), startOfDay(world.foundedOn)];
const charges = world.stations.flatMap((station) => chargesEnding(world, station, start, end));
const byStation = Map.groupBy(charges, ({ station }) => station);
const byConnector = Map.groupBy(charges, ({ connector }) => connector);

const msOf = ({ startedAt, endedAt }: Charge) => endedAt.getTime() - startedAt.getTime();
const whOf = (some: Charge[]) => sumBy(some, ({ energyWh }) => energyWh);
const yuanPerKwh = (some: Charge[]) =>
  (10 * sumBy(some, (each) => plainBillOf(each).totalFen)) / whOf(some);

function daily(some: Charge[], amountOf: (charge: Charge) => number): number[] {
  const amounts = days.map(() => 0);
  for (const charge of some) {
    amounts[Math.floor((charge.endedAt.getTime() - start.getTime()) / dayMs)]! += amountOf(charge);
  }
  return amounts;
}
const weekFrom = (amounts: number[], day: number) => sum(amounts.slice(day, day + 7));

describe('an audit finds nothing in the model', () => {
  test('a connector is reported as charging for just the time of each charge, and is never down then', () => {
    const from = startOfDay('2026-12-20');
    const statuses = Map.groupBy(
      feedOperators.flatMap((operator) => statusesOf(world, operator, from, end)),
      ({ connectorCode }) => connectorCode,
    );
    const checked = charges.filter(
      ({ station, endedAt }) => endedAt > from && !station.operator.sendsFiles,
    );
    const contradicted = checked.filter(({ connector, startedAt, endedAt }) => {
      const own = statuses.get(connector.code)!;
      const index = own.findLastIndex(({ at }) => at <= startedAt);
      return (
        own[index]?.status !== connectorStatus.code.charging ||
        own[index + 1]?.at.getTime() !== endedAt.getTime()
      );
    });
    expect(checked.length).toBeGreaterThan(5000);
    expect(contradicted.map(({ orderNo }) => orderNo)).toEqual([]);
  });

  test('no charge overlaps another, or draws more than its share of its pile', () => {
    const overlapping = [...byConnector.values()].flatMap((own) =>
      own.slice(1).filter(({ startedAt }, index) => startedAt <= own[index]!.endedAt),
    );
    const tooStrong = charges.filter((charge) => {
      const { ratedW, connectors } = withPowerOn(charge.pile, dayOf(charge.startedAt));
      return (charge.energyWh * hourMs) / msOf(charge) > ratedW / connectors.length;
    });
    expect([...overlapping, ...tooStrong].map(({ orderNo }) => orderNo)).toEqual([]);
  });

  test('no connector is in use for 80% of any seven days', () => {
    const busiest = [...byConnector.values()].map((own) => {
      const ms = daily(own, msOf);
      return Math.max(...days.map((_, day) => weekFrom(ms, day)));
    });
    expect(Math.max(...busiest) / (7 * dayMs)).toBeLessThan(0.8);
  });

  test("outside holidays, no station's week has three times the median energy of the eight before it", () => {
    const leaps = [...byStation].flatMap(([station, own]) => {
      const wh = daily(own, ({ energyWh }) => energyWh);
      return days.flatMap((day, index) => {
        const isJudged = index >= 56 && daysBetween(station.inServiceOn, day) >= 56;
        if (!isJudged || days.slice(index, index + 7).some(holidayOn)) return [];
        const usual = median(
          [1, 2, 3, 4, 5, 6, 7, 8].map((weeks) => weekFrom(wh, index - 7 * weeks)),
        );
        return weekFrom(wh, index) > 3 * usual ? `${station.name} ${day}` : [];
      });
    });
    expect(leaps).toEqual([]);
  });

  test('no three orders of a station are alike in energy and duration', () => {
    const alike = countBy(charges, (each) => `${each.station.code} ${each.energyWh} ${msOf(each)}`);
    expect(Object.entries(alike).filter(([, count]) => count > 2)).toEqual([]);
  });

  test("a public station's price in a month is from 0.20 to 3.00 yuan a kWh", () => {
    const months = Map.groupBy(
      charges.filter(({ station }) => station.layout.type === stationType.code.public),
      ({ station, endedAt }) => `${station.code} ${dayOf(endedAt).slice(0, 7)}`,
    );
    const prices = [...months.values()].map(yuanPerKwh);
    expect(Math.min(...prices)).toBeGreaterThan(0.2);
    expect(Math.max(...prices)).toBeLessThan(3);
  });

  test('no two stations are within 20 m', () => {
    const positions = world.stations.map(({ site }) => site.position);
    // In Zhejiang, a degree of longitude is at least 95 km.
    const metres = positions.flatMap((one, index) =>
      positions
        .slice(0, index)
        .map(({ lng, lat }) => 95_000 * Math.hypot(lng - one.lng, lat - one.lat)),
    );
    expect(Math.min(...metres)).toBeGreaterThan(20);
  });
});

describe('what is planted stands out', () => {
  test('the lagging city has the least energy for its rated power', () => {
    const cities = [...Map.groupBy(world.stations, ({ site }) => site.city.code)].map(
      ([code, own]) => ({
        code,
        use:
          whOf(own.flatMap((station) => byStation.get(station) ?? [])) /
          sumBy(outletsOf(own), ({ connector }) => connector.ratedW),
      }),
    );
    expect(cities.toSorted((a, b) => a.use - b.use)[0]?.code).toBe(laggingCity.code);
  });

  function availabilityOf(stations: DemoStation[], firstDay: string) {
    const [from, to] = [
      startOfDay(firstDay).getTime(),
      startOfDay(addDays(firstDay, 30)).getTime(),
    ];
    const outlets = outletsOf(stations);
    const outages = outlets.flatMap((outlet) => outagesOf(world, outlet, from, to));
    const downMs = sumBy(
      outages,
      (each) => Math.min(each.untilMs, to) - Math.max(each.fromMs, from),
    );
    return 1 - downMs / (outlets.length * (to - from));
  }

  test("one operator's availability falls each month, to under 90% in the last whole one", () => {
    const own = world.stations.filter(({ operator }) => operator.id === decayingOperator.id);
    const months = ['2026-09-01', '2026-10-01', '2026-11-01'].map((day) =>
      availabilityOf(own, day),
    );
    const others = world.stations.filter((station) => !own.includes(station));
    expect(months).toEqual(months.toSorted((a, b) => b - a));
    expect(months[2]).toBeLessThan(0.9);
    expect(availabilityOf(others, '2026-11-01')).toBeGreaterThan(0.96);
  });

  test('the price outlier is half as dear again as any other station', () => {
    const outlier = priceOutlier(world);
    const others = [...byStation].filter(([station]) => station !== outlier);
    const dearest = Math.max(...others.map(([, own]) => yuanPerKwh(own)));
    expect(yuanPerKwh(byStation.get(outlier)!)).toBeGreaterThan(1.5 * dearest);
  });

  test('the dead motorway station was busy until nine days ago, and is wholly offline', () => {
    const dead = deadMotorwayStation(world);
    const lastEnd = Math.max(...byStation.get(dead)!.map(({ endedAt }) => endedAt.getTime()));
    expect((end.getTime() - lastEnd) / dayMs).toBeCloseTo(9, 0);
    expect([...downAt(world, [dead], end).values()]).toEqual(
      outletsOf([dead]).map(() => connectorStatus.code.offline),
    );
  });

  test('the busiest day is a holiday, when the motorways have over twice their usual energy', () => {
    const wh = daily(charges, ({ energyWh }) => energyWh);
    const peak = wh.indexOf(Math.max(...wh));
    const motorways = daily(charges, (each) =>
      each.station.layout.drivers === 'travellers' ? each.energyWh : 0,
    );
    expect(holidayOn(days[peak]!)).toBeDefined();
    expect(motorways[peak]).toBeGreaterThan(2 * median(motorways));
  });
});
