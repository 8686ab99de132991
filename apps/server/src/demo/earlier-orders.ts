/** A demo that release 3.2.0 began has orders from another model. They stay, and today's model leaves their time alone. */
import { addDays, startOfDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import { bookBills } from '../modules/orders/index.ts';
import type { Db } from '../platform/db/db.ts';
import type { Services } from '../platform/services.ts';
import type { World } from './world/world.ts';

const isEarlier = sql<boolean>`order_no ~ '^DEMO0000[1-8][0-9]{12}[01][0-9]{5}$'`;

/** Nobody will send the bills of the charges that were under way, so they end at their last reading. */
export async function endEarlierOrders(services: Services): Promise<void> {
  const open = await services.db
    .selectFrom('openOrders')
    .selectAll()
    .where(isEarlier)
    .where('billedAt', 'is', null)
    .where('closedAt', 'is', null)
    .execute();
  const bills = open.flatMap((order) => {
    const { operatorId, orderNo, namedStation, pileCode, connectorCode, startedAt } = order;
    if (!startedAt) return [];
    const [electricityFen, serviceFen] = [order.electricityFen ?? 0, order.serviceFen ?? 0];
    return {
      operatorId,
      orderNo,
      namedStation,
      pileCode,
      connectorCode,
      startedAt,
      endedAt: order.sampledAt ?? startedAt,
      energyWh: order.energyWh ?? 0,
      electricityFen,
      serviceFen,
      totalFen: electricityFen + serviceFen,
      stopReason: null,
    };
  });
  if (bills.length > 0) await bookBills(services, { source: 'feed', bills });
}

export async function findFilledTimes(db: Db, foundedOn: string): Promise<World['filled']> {
  const earlier = db.selectFrom('bookedOrders').where(isEarlier);
  // The days around the founding are booked first, so they tell cheaply whether there is anything to find.
  const first = await earlier
    .select('id')
    .where('endedAt', '>=', startOfDay(addDays(foundedOn, -1)))
    .where('endedAt', '<', startOfDay(addDays(foundedOn, 1)))
    .limit(1)
    .executeTakeFirst();
  if (!first) return undefined;
  const times = await earlier
    .select(({ fn }) => [
      'operatorId',
      fn.min<Date>('startedAt').as('from'),
      fn.max<Date>('endedAt').as('to'),
    ])
    .groupBy('operatorId')
    .execute();
  return new Map(times.map(({ operatorId, ...time }) => [operatorId, time]));
}
