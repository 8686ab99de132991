import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, dayMs, dayOf, startOfDay } from '@evcs/domain/time';
import { chunk } from 'es-toolkit/array';
import { type Bill, bookBills } from '../modules/orders/index.ts';
import type { Services } from '../platform/services.ts';
import { firstStatusAt, logCharges } from './status-history.ts';
import { driverOf, priceCharge } from './world/bills.ts';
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
/** Older history has no drivers, and periods only where they share its money among bands. It stays small so. */
const detailedDays = 31;

export function toBill(charge: Charge, isDetailed = true): Bill & { orderNo: string } {
  const {
    plain: { stationCode: namedStation, ...plain },
    periods,
    bands,
  } = priceCharge(charge);
  return {
    ...plain,
    namedStation,
    bands,
    periods: isDetailed || periods.length > 1 ? periods : undefined,
    details: isDetailed ? driverOf(charge) : undefined,
  };
}

/** A day's bills arrive by its end. The careless operator sends those of one day in four two days late. */
function arrivalOf({ isCareless }: DemoOperator, { endedAt }: Charge): number {
  const midnight = startOfDay(dayOf(endedAt)).getTime();
  return midnight + (isCareless && Math.ceil(midnight / dayMs) % 4 === 0 ? 3 : 1) * dayMs;
}

/** Books the charges that ended in a range. Booking a range again changes nothing. */
export async function bookCharges(
  { services, world, signal }: DemoRun,
  operators: DemoOperator[],
  { from, to }: { from: Date; to: Date },
  leftOut: ReadonlySet<string> = new Set(),
): Promise<void> {
  const detailedFrom = startOfDay(addDays(world.foundedOn, -detailedDays));
  const assessedFromMs = firstStatusAt(services, world).getTime();
  for (const operator of operators) {
    const charges = chargesOf(world, operator, from, to).filter(
      ({ orderNo }) => !leftOut.has(orderNo),
    );
    const source = operator.sendsFiles ? 'file' : 'feed';
    // What is too old to be assessed arrives all at once, which is quicker.
    const arrivals = Map.groupBy(charges, (charge) =>
      Math.max(assessedFromMs, arrivalOf(operator, charge)),
    );
    const batches = [...arrivals].flatMap(([ms, own]) =>
      chunk(own, batchSize).map((batch) => ({ ms, batch })),
    );
    for (const { ms, batch } of batches) {
      const now = () => new Date(Math.min(ms, services.now().getTime()));
      await sleep(pauseMs, undefined, { signal });
      const bills = batch.map((charge) => toBill(charge, charge.endedAt >= detailedFrom));
      await bookBills(
        { db: services.db, now },
        {
          operatorId: operator.id,
          source,
          bills,
          onStored: (tx) => logCharges(tx, { services, world }, operator, batch),
        },
      );
    }
  }
}
