import { setTimeout as sleep } from 'node:timers/promises';
import type { Bill } from '../modules/orders/bill.ts';
import type { Services } from '../platform/services.ts';
import { bookBills } from '../workflows/book-bills.ts';
import { type Charge, chargesEnding } from './world/charges.ts';
import { operators } from './world/operators.ts';
import type { World } from './world/world.ts';

// The embedded database blocks the event loop, so calls are answered only between batches.
const batchSize = 400;
const pauseMs = 15;

const toBill = ({ station, pile, connector, ...charge }: Charge): Bill => ({
  ...charge,
  namedStation: station.code,
  pileCode: pile.code,
  connectorCode: connector.code,
  totalFen: charge.electricityFen + charge.serviceFen,
});

/** Books the charges that ended in a range. Booking a range again changes nothing. */
export async function bookCharges(
  services: Services,
  world: World,
  { from, to }: { from: Date; to: Date },
  signal: AbortSignal,
): Promise<void> {
  for (const { id: operatorId } of operators) {
    const charges = world.stations
      .filter(({ operator }) => operator.id === operatorId)
      .flatMap((station) => chargesEnding(world, station, from, to));
    for (let start = 0; start < charges.length; start += batchSize) {
      await sleep(pauseMs, undefined, { signal });
      const bills = charges.slice(start, start + batchSize).map(toBill);
      await bookBills(services, { operatorId, source: 'feed', bills });
    }
  }
}
