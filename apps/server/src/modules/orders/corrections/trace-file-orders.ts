import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { isAnyOf, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { traceSites } from '../../assets/index.ts';
import { reviseOrders } from '../bills/revise-orders.ts';
import { placeOrder } from '../place-order.ts';
import { isBooked } from '../state-machine.ts';

const batchSize = 5000;

/**
 * Release 3.2.0 booked a file's order to whichever station had a connector of that number. This upgrade moves
 * such orders, with their sums, to the station that their rows named.
 */
export async function traceFileOrders(tx: Tx, now: Date): Promise<void> {
  const { rows } = await sql<{ id: number }>`
    select orders.id from orders join stations on stations.id = orders.station_id
    where orders.source = 'file' and orders.named_station not in (stations.code, stations.name)`.execute(
    tx,
  );
  for (const batch of chunk(rows, batchSize)) {
    const ids = batch.map(({ id }) => id);
    const orders = await tx.selectFrom('orders').selectAll().where(isAnyOf('id', ids)).execute();
    const siteOf = await traceSites(tx, orders);
    const moves = orders
      .map((before) => ({ before, place: placeOrder(siteOf(before), before) }))
      .filter(({ before, place }) => place.stationId !== before.stationId);
    await updateMany(
      tx,
      'openOrders',
      ['id'],
      moves.flatMap(({ before, place }) => (isBooked(before) ? [] : { id: before.id, ...place })),
    );
    await reviseOrders(
      tx,
      moves.flatMap(({ before, place }) =>
        isBooked(before) ? { before, after: { ...before, ...place } } : [],
      ),
      siteOf,
      now,
    );
  }
}
