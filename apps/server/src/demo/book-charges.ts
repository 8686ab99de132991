import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, startOfDay } from '@evcs/domain/time';
import { chunk } from 'es-toolkit/array';
import { type Bill, bookBills } from '../modules/orders/index.ts';
import type { Services } from '../platform/services.ts';
import { billOf, plainBillOf } from './world/bills.ts';
import { type Charge, chargesOf } from './world/charges.ts';
import type { DemoOperator } from './world/operators.ts';
import type { World } from './world/world.ts';

export interface DemoRun {
  services: Services;
  world: World;
  signal: AbortSignal;
}

// The embedded database blocks the event loop, so calls are answered only between batches.
const batchSize = 400;
const pauseMs = 15;
/** Older history has no periods or drivers, which keeps the database small. */
const detailedDays = 31;

function toBill(charge: Charge, isDetailed: boolean): Bill {
  const { stationCode: namedStation, ...plain } = plainBillOf(charge);
  if (!isDetailed) return { ...plain, namedStation };
  const { phone, plate, vin, periods } = billOf(charge);
  return { ...plain, namedStation, periods, details: phone ? { phone, plate, vin } : undefined };
}

/** Books the charges that ended in a range. Booking a range again changes nothing. */
export async function bookCharges(
  { services, world, signal }: DemoRun,
  operators: DemoOperator[],
  { from, to }: { from: Date; to: Date },
): Promise<void> {
  const detailedFrom = startOfDay(addDays(world.foundedOn, -detailedDays));
  for (const operator of operators) {
    const charges = chargesOf(world, operator, from, to);
    const source = operator.sendsFiles ? 'file' : 'feed';
    for (const batch of chunk(charges, batchSize)) {
      await sleep(pauseMs, undefined, { signal });
      const bills = batch.map((charge) => toBill(charge, charge.endedAt >= detailedFrom));
      await bookBills(services, { operatorId: operator.id, source, bills });
    }
  }
}
