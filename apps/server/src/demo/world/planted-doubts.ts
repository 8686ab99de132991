/** The orders and stations that the demo plants for the data audit: one doubt for each of its rules. */
import type { AuditRule } from '@evcs/domain/audit-findings';
import { equipmentType, stationStatus } from '@evcs/domain/enums';
import {
  addDays,
  hourMs,
  minuteMs,
  periodKeysBetween,
  startOfDay,
  weekdayOf,
} from '@evcs/domain/time';
import { range } from 'es-toolkit/math';
import { holidayOn } from '../../platform/calendar.ts';
import { onMeter } from './bills.ts';
import { type Charge, chargesEnding } from './charges.ts';
import { layouts } from './layouts.ts';
import { fileOperators, leadingOperator } from './operators.ts';
import { type Outlet, outagesOf, outletsOf } from './outages.ts';
import { generatePiles } from './piles.ts';
import { deadMotorwayStation, priceOutlier } from './planted.ts';
import { between, seededRandom } from './random.ts';
import type { DemoStation, World } from './world.ts';

interface PlantedDoubt {
  rule: AuditRule;
  station: DemoStation;
  /** The station is not one of the world's. */
  isNew: boolean;
  charges: Charge[];
}

/** Every planted order's number ends in this. */
export const plantedSuffix = '777777';

function chargeOn(outlet: Outlet, startMs: number, minutes: number, kw: number): Charge {
  const start = Math.round(startMs / 1000);
  const minute = String(Math.floor(start / 60)).slice(-6);
  return {
    station: outlet.station,
    pile: outlet.pile,
    connector: outlet.connector,
    orderNo: `${outlet.station.operator.id}${minute}${outlet.connector.code.slice(-6)}${plantedSuffix}`,
    startedAt: new Date(start * 1000),
    endedAt: new Date((start + Math.round(minutes * 60)) * 1000),
    energyWh: onMeter((kw * 1000 * minutes) / 60),
    stopReason: 0,
  };
}

/** False orders among the honest ones of three stations of the operator whose account the demo has, in Hangzhou if it can. */
function amongHonestOrders(world: World, day: string): PlantedDoubt[] {
  const [from, to] = [startOfDay(day), startOfDay(addDays(day, 1))];
  const taken = new Set([deadMotorwayStation(world), priceOutlier(world)]);
  const stations = world.stations
    .filter((each) => each.operator === leadingOperator && !each.idleFrom)
    .filter(({ piles }) => piles.every(({ moved, upratedOn }) => !moved && !upratedOn))
    .toSorted((a, b) => a.site.city.code.localeCompare(b.site.city.code));

  function plant(rule: AuditRule, falseCharges: (honest: Charge, freeMinutes: number) => Charge[]) {
    for (const station of stations.filter((each) => !taken.has(each))) {
      const honest = chargesEnding(world, station, from, new Date(to.getTime() + 24 * hourMs));
      const charges = honest.flatMap((charge) => {
        const endMs = charge.endedAt.getTime();
        const next = honest.find(
          (each) => each.connector === charge.connector && each.endedAt > charge.endedAt,
        );
        const untilMs = Math.min(next?.startedAt.getTime() ?? Infinity, to.getTime());
        const isUsable =
          charge.startedAt >= from &&
          untilMs > endMs &&
          outagesOf(world, charge, endMs, untilMs).length === 0;
        return isUsable ? falseCharges(charge, (untilMs - endMs) / minuteMs) : [];
      });
      if (charges.length === 0) continue;
      taken.add(station);
      return [{ rule, station, isNew: false, charges: charges.slice(0, 3) }];
    }
    return [];
  }

  const after = (honest: Charge, minutes: number, load: number) =>
    chargeOn(
      honest,
      honest.endedAt.getTime() + 30 * minuteMs,
      minutes,
      (honest.connector.ratedW / 1000) * load,
    );
  return [
    // More than this would be held as impossible when it arrives, and never be booked.
    ...plant('overPower', (honest, free) =>
      honest.pile.type === equipmentType.code.ac && free > 70
        ? [after(honest, 25, 1.35 + (free % 10) / 100)]
        : [],
    ),
    ...plant('idleOrder', (honest, free) =>
      free > 130 ? [after(honest, 50 + (free % 25), 0.7)] : [],
    ),
    ...plant('overlap', (honest) => {
      const minutes = (honest.endedAt.getTime() - honest.startedAt.getTime()) / minuteMs;
      const startMs = honest.startedAt.getTime() + 0.3 * minutes * minuteMs;
      return minutes > 30
        ? [chargeOn(honest, startMs, 0.6 * minutes, honest.connector.ratedW / 1500)]
        : [];
    }),
  ];
}

/** The Monday of the last whole week before a day that has no holiday. */
function lastOrdinaryWeek(day: string): string {
  let monday = addDays(day, -weekdayOf(day) - 6);
  const hasHoliday = (first: string) => range(7).some((count) => holidayOn(addDays(first, count)));
  while (hasHoliday(monday)) monday = addDays(monday, -7);
  return monday;
}

/** Five further stations of the operator that sends files, whose every order is made up. */
function atStationsOfTheirOwn(world: World): PlantedDoubt[] {
  const [operator] = fileOperators;
  const own = world.stations.filter((each) => each.operator === operator);
  const original = world.stations.find(
    (each) =>
      each.operator !== operator &&
      !each.idleFrom &&
      each.inServiceOn < world.firstDay &&
      operator?.cityCodes?.includes(each.site.city.code) &&
      each.piles.every(({ moved, upratedOn }) => !moved && !upratedOn),
  );
  const roadside = layouts.find(({ landmark }) => landmark === '大道');
  if (!operator || !original || !roadside) throw new Error('The demo has no place for its doubts');
  const yesterday = addDays(world.foundedOn, -1);
  // Keeping within one month gives one finding.
  const lastDays = periodKeysBetween('day', addDays(yesterday, -1), yesterday).filter(
    (day) => day.slice(0, 7) === yesterday.slice(0, 7),
  );
  const random = seededRandom('doubts', world.foundedOn);
  let serial = 900;

  function plant(
    rule: AuditRule,
    days: string[],
    chargesOn: (outlet: Outlet, midnight: number, day: string) => Charge[],
    changes: Partial<DemoStation> = {},
  ): PlantedDoubt {
    const near = own[++serial % own.length] ?? original;
    if (!near || !operator || !roadside) throw new Error('The demo has no place for its doubts');
    const { lng, lat } = near.site.position;
    const { site = { ...near.site, position: { lng: lng + 0.002, lat } }, layout = roadside } =
      changes;
    const code = `${site.county.code}${serial}`;
    const piles = changes.piles ?? generatePiles(() => 0, code, layout);
    const station: DemoStation = {
      operator,
      code,
      name: `${site.county.name.zh}示例${layout.landmark}${serial}号充电站`,
      address: `${site.city.name.zh}${site.county.name.zh}示例路${serial}号`,
      site,
      layout,
      status: stationStatus.code.inUse,
      inServiceOn: days[0] ?? yesterday,
      demand: 0,
      prices: changes.prices ?? near.prices,
      piles: piles.map((pile, index) => ({
        ...pile,
        code: `${code}0${index + 1}`,
        connectors: pile.connectors.map((connector, gun) => ({
          ...connector,
          code: `${code}0${index + 1}${gun + 1}`,
          outage: undefined,
        })),
      })),
    };
    const charges = days.flatMap((day) =>
      outletsOf([station]).flatMap((outlet) => chargesOn(outlet, startOfDay(day).getTime(), day)),
    );
    return { rule, station, isNew: true, charges };
  }

  const ordinary = (outlet: Outlet, midnight: number, count: number) =>
    range(count).map((index) =>
      chargeOn(
        outlet,
        midnight + (7 + 2 * index + random()) * hourMs,
        between(random, 35, 55),
        (outlet.connector.ratedW / 1000) * between(random, 0.7, 0.9),
      ),
    );
  const leapFrom = lastOrdinaryWeek(world.foundedOn);
  const busyUntil =
    Number(yesterday.slice(8)) >= 8 ? yesterday : addDays(yesterday, -Number(yesterday.slice(8)));
  const { position } = original.site;
  return [
    plant(
      'utilisation',
      periodKeysBetween('day', addDays(busyUntil, -7), busyUntil),
      (outlet, midnight) =>
        range(3).map((index) =>
          chargeOn(
            outlet,
            midnight + 8 * index * hourMs,
            between(random, 410, 470),
            between(random, 5, 8),
          ),
        ),
    ),
    plant(
      'energyLeap',
      periodKeysBetween('day', addDays(leapFrom, -56), yesterday),
      (outlet, midnight, day) =>
        ordinary(outlet, midnight, day >= leapFrom && day < addDays(leapFrom, 7) ? 7 : 1),
    ),
    plant('identicalOrders', [yesterday], (outlet, midnight) =>
      range(28).map((index) => {
        const [minutes, kw] =
          index % 5 < 2 ? [30, 25] : [between(random, 15, 35), between(random, 18, 28)];
        return chargeOn(outlet, midnight + 50 * index * minuteMs, minutes, kw);
      }),
    ),
    plant('price', lastDays, (outlet, midnight) => ordinary(outlet, midnight, 3), {
      prices: { electricity: { cusp: 900, peak: 900, flat: 700, valley: 400 }, service: 300 },
    }),
    plant('twinStation', lastDays, (outlet, midnight) => ordinary(outlet, midnight, 2), {
      site: { ...original.site, position: { ...position, lat: position.lat + 0.000_08 } },
      layout: original.layout,
      piles: original.piles,
    }),
  ];
}

/** A doubt that needs more days than the demo's history has is left out. */
export function plantedDoubts(world: World, historyDays: number): PlantedDoubt[] {
  const earliest = startOfDay(addDays(world.foundedOn, -historyDays));
  // Yesterday's orders are compared with the feed's own totals, which know nothing of planted ones.
  return [
    ...amongHonestOrders(world, addDays(world.foundedOn, -2)),
    ...atStationsOfTheirOwn(world),
  ].filter(({ charges }) => charges.every(({ startedAt }) => startedAt >= earliest));
}
