import { addDays, startOfDay } from '@evcs/domain/time';
import { driverOf } from './bills.ts';
import { type Charge, chargesEnding } from './charges.ts';
import type { World } from './world.ts';

const chargeCount = 30;
/** These operators have no mishaps, which would send a member's bill again. */
const memberOperators = new Set(['DEMO00002', 'DEMO00004']);

/** The charges that the platform's members made: some of the last weeks' that name no driver and that a wallet can pay. */
export function memberCharges(world: World, historyDays: number): Charge[] {
  const from = startOfDay(addDays(world.foundedOn, -Math.min(historyDays, 45)));
  const to = startOfDay(world.foundedOn);
  const charges = world.stations
    .filter(({ operator, layout }) => memberOperators.has(operator.id) && layout.drivers === 'cars')
    .slice(0, 10)
    .flatMap((station) => chargesEnding(world, station, from, to))
    .filter((charge) => charge.energyWh > 20_000 && charge.energyWh < 52_000 && !driverOf(charge))
    .toSorted((first, second) => first.endedAt.getTime() - second.endedAt.getTime());
  const step = Math.max(1, charges.length / chargeCount);
  return Array.from({ length: chargeCount }).flatMap(
    (_, index) => charges[Math.floor(index * step)] ?? [],
  );
}
