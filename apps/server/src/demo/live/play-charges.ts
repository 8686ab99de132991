import { connectorStatus } from '@evcs/domain/enums';
import { addDays, dayOf, startOfDay } from '@evcs/domain/time';
import { plainBillOf } from '../world/bills.ts';
import { type Charge, chargesOf, chargesUnderWay } from '../world/charges.ts';
import { downAt } from '../world/outages.ts';
import type { World } from '../world/world.ts';
import { toSpokenBill } from './dialects.ts';
import type { LiveOperator } from './link-operator.ts';

/**
 * Gives a new simulator its outages and its recent bills without pushing them, so that it can answer pulls
 * for yesterday's and today's statistics.
 */
export async function primeSimulator(world: World, live: LiveOperator, until: Date): Promise<void> {
  const { operator, stations, simulator } = live;
  Object.assign(simulator.faults, { silent: true, loseBillsOf: stations.map(({ code }) => code) });
  const yesterday = startOfDay(addDays(dayOf(until), -1));
  for (const charge of chargesOf(world, operator, yesterday, until)) {
    await simulator.startCharge(plainBillOf(charge));
    await simulator.finish(charge.orderNo);
  }
  for (const [connectorCode, status] of downAt(world, stations, until)) {
    await simulator.setStatus(connectorCode, status);
  }
  Object.assign(simulator.faults, { silent: false, loseBillsOf: [] });
}

/** The cars that will start at a connector which nobody else uses until then. */
const arrivals = (charges: Charge[], from: Date): Charge[] =>
  [...Map.groupBy(charges, ({ connector }) => connector).values()]
    .flatMap((own) => own.slice(0, 1))
    .filter(({ startedAt }) => startedAt > from);

/** Plays the world's charges and outages in real time, starting with those that had not ended at `since`. */
export function playCharges(world: World, live: LiveOperator, since: Date, now: () => Date) {
  const { operator, stations, simulator } = live;
  let isFirst = true;
  let down = downAt(world, stations, since);
  simulator.play({
    everyMs: 2000,
    charges(from, to) {
      const before = down;
      down = downAt(world, stations, now());
      for (const code of new Set([...before.keys(), ...down.keys()])) {
        void simulator.setStatus(code, down.get(code) ?? connectorStatus.code.idle);
      }

      const charges = chargesUnderWay(world, operator, isFirst ? since : from, to);
      isFirst = false;
      // Cars plug in a few minutes before their charge starts.
      for (const { connector } of arrivals(charges, from)) {
        void simulator.setStatus(connector.code, connectorStatus.code.notCharging);
      }
      return charges.map(toSpokenBill);
    },
  });
}
