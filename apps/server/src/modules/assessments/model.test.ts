import { getScore, listAssessedStations } from '@evcs/contract/assessments';
import { connectorStatus, equipmentType, stationType, stopReason } from '@evcs/domain/enums';
import { addDays, hourMs } from '@evcs/domain/time';
import { range, sumBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { aBill, at, operatorId, otherOperatorId } from '../../testing/examples.ts';
import { anOldStation, startSupervision } from '../../testing/supervision-scene.ts';
import { onPostgres } from '../../testing/test-platform.ts';

const { idle, charging, offline, fault } = connectorStatus.code;
const quarterHours = 90 * 24;
const timeOf = (hour: number) => new Date(at('2026-01-01T00:00').getTime() + hour * hourMs);
const anHour = fc.noBias(fc.integer({ min: -48, max: quarterHours + 48 }));

const anOrder = fc.record({
  endHour: anHour,
  hours: fc.integer({ min: 1, max: 5 }),
  energyWh: fc.constantFrom(0, 499, 500, 7000, 20_000, 20_000, 20_000, 31_000),
  stop: fc.constantFrom(null, 0, 0, 0, 0, 1, stopReason.code.chargerFault),
  delayHours: fc.constantFrom(0, 0, 0, 0, 0, 0, 24, 25),
});
const aConnector = fc.uniqueArray(
  fc.record({ hour: anHour, status: fc.constantFrom(idle, idle, idle, charging, offline, fault) }),
  { selector: ({ hour }) => hour, maxLength: 6 },
);
const aStation = fc.record({
  isFileOnly: fc.constantFrom(false, false, false, true),
  isPublic: fc.constantFrom(true, true, true, true, false),
  hasDc: fc.boolean(),
  firstDay: fc.constantFrom(-100, -100, -100, 17, 60, 61),
  connectors: fc.array(aConnector, { minLength: 1, maxLength: 3 }),
  orders: fc.array(anOrder, { maxLength: 12, size: 'max' }),
});
const aWorld = fc.record({
  stations: fc.array(aStation, { minLength: 20, maxLength: 20 }),
  silence: fc.record({
    from: fc.integer({ min: 100, max: 1500 }),
    hours: fc.integer({ min: 10, max: 250 }),
  }),
});
type World = typeof aWorld extends fc.Arbitrary<infer Value> ? Value : never;
type Station = World['stations'][number];

const ordersOf = ({ orders, firstDay }: Station) =>
  orders.filter(({ endHour, hours }) => endHour - hours >= firstDay * 24);

/** Goes through the quarter hour by hour. */
function factsOf(station: Station, { silence }: World) {
  const served = range(Math.max(0, station.firstDay * 24), quarterHours);
  const heard = served.filter(
    (hour) => hour < silence.from || hour >= silence.from + silence.hours,
  );
  const statuses = (station.isFileOnly ? [] : station.connectors).flatMap((changes) => {
    const inOrder = changes.toSorted((a, b) => a.hour - b.hour);
    return heard.map((hour) => inOrder.findLast((change) => change.hour <= hour)?.status ?? idle);
  });
  const orders = ordersOf(station).filter(({ endHour }) => endHour >= 0 && endHour < quarterHours);
  const chargingHours = sumBy(ordersOf(station), ({ endHour, hours }) =>
    Math.max(0, Math.min(endHour, quarterHours) - Math.max(endHour - hours, 0)),
  );
  return {
    serviceSeconds: served.length * station.connectors.length * 3600,
    knownSeconds: statuses.length * 3600,
    upSeconds: statuses.filter((status) => status === idle || status === charging).length * 3600,
    chargingSeconds: chargingHours * 3600,
    orders: orders.length,
    timelyOrders: orders.filter(({ delayHours }) => delayHours <= 24).length,
    normalOrders: orders.filter(
      ({ energyWh, stop }) => energyWh >= 500 && stop !== stopReason.code.chargerFault,
    ).length,
    energyWh: sumBy(orders, ({ energyWh }) => energyWh),
    isFileOnly: station.isFileOnly,
    hasDc: station.hasDc,
  };
}
type Facts = ReturnType<typeof factsOf>;

const utilisation = (facts: Facts) => facts.chargingSeconds / facts.serviceSeconds;
const between = (value: number, none: number, all: number) =>
  value >= all ? 1 : Math.max(0, (value - none) / (all - none));

/** The default scheme in floats, unrounded. No notice is due, and no station has a mark. */
function scoreOf(facts: Facts, all: Facts[]) {
  const alike = all
    .filter(({ hasDc }) => hasDc === facts.hasDc)
    .map(utilisation)
    .toSorted((a, b) => a - b);
  const median = (alike[(alike.length - 1) >> 1]! + alike[alike.length >> 1]!) / 2;
  const { serviceSeconds, knownSeconds, upSeconds, orders } = facts;
  const beyond = Math.max(0, serviceSeconds - knownSeconds - 0.05 * serviceSeconds);
  const ofOrders = (points: number, share: () => number) => (orders ? points * share() : 0);
  const common =
    15 +
    ofOrders(10, () => between(facts.normalOrders / orders, 0.85, 0.98)) +
    ofOrders(15, () => between(utilisation(facts), 0, median));
  if (facts.isFileOnly) return (100 * common) / 40;
  const availability = 30 * between(upSeconds / (knownSeconds + beyond), 0.85, 0.98);
  const timely = ofOrders(20, () => between(facts.timelyOrders / orders, 0.8, 0.99));
  return (100 * (common + availability + timely)) / 90;
}

test.for(
  (await fc.sample(aWorld, { seed: 23, numRuns: onPostgres ? 2 : 1 })).map(
    (world, run) => [run, world] as const,
  ),
)('the database and a plain model score a random province alike (%i)', async ([, world]) => {
  await using scene = await startSupervision();
  const stations = world.stations.map((station, index) => ({ ...station, code: `S${index}` }));
  const operatorOf = ({ isFileOnly }: Station) => (isFileOnly ? otherOperatorId : operatorId);
  for (const station of stations) {
    const { code, isPublic, hasDc, firstDay, connectors } = station;
    const pile = {
      code: `${code}-1`,
      type: hasDc ? equipmentType.code.dc : equipmentType.code.ac,
      connectors: connectors.map((_, gun) => ({ code: `${code}-1-${gun}` })),
    };
    scene.goTo('2026-03-20');
    const fields = {
      type: isPublic ? stationType.code.public : stationType.code.bus,
      inServiceOn: addDays('2026-01-01', firstDay),
      piles: [pile],
    };
    await scene.save([anOldStation(code, fields)], operatorOf(station));
    for (const [index, order] of ordersOf(station).entries()) {
      scene.platform.setNow(timeOf(order.endHour + order.delayHours));
      const bill = aBill(`${code}-${index}`, {
        namedStation: code,
        connectorCode: `${code}-1-0`,
        startedAt: timeOf(order.endHour - order.hours),
        endedAt: timeOf(order.endHour),
        energyWh: order.energyWh,
        stopReason: order.stop,
        electricityFen: 0,
        serviceFen: 0,
        totalFen: 0,
      });
      await scene.book([bill], operatorOf(station), station.isFileOnly ? 'file' : 'feed');
    }
    await scene.logStatuses(
      (station.isFileOnly ? [] : connectors).flatMap((changes, gun) =>
        [{ hour: -100, status: idle }, ...changes].map(({ hour, status }) => ({
          connector: `${code}-1-${gun}`,
          status,
          at: timeOf(hour),
        })),
      ),
    );
  }
  await scene.hear(timeOf(-10), timeOf(world.silence.from));
  await scene.hear(timeOf(world.silence.from + world.silence.hours), timeOf(quarterHours + 100));

  scene.goTo('2026-04-06');
  const official = await scene.province();
  const id = await scene.trial(official);
  const list = async (view?: 'leftOut') =>
    (await official.call(listAssessedStations, { id, view, pageSize: 200 })).items;

  const scored = stations.filter(({ isPublic, firstDay }) => isPublic && firstDay <= 60);
  const all = scored.map((station) => factsOf(station, world));
  const listed = await list();
  expect(listed).toHaveLength(scored.length);
  expect(await list('leftOut')).toHaveLength(stations.length - scored.length);
  for (const [index, { code }] of scored.entries()) {
    const found = listed.find(({ stationId }) => stationId === code)!;
    expect((await official.call(getScore, found)).facts, code).toMatchObject(all[index]!);
    expect(Math.abs(found.score! - scoreOf(all[index]!, all)), code).toBeLessThan(0.0501);
  }
});
