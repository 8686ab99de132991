import { chunk } from 'es-toolkit/array';
import { sql } from 'kysely';
import { isAnyOf, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { OrderPlace } from '../../assets/index.ts';
import { isBooked } from '../state-machine.ts';
import type { StoredOrder } from '../tables.ts';

const batchSize = 5000;

export interface ChangedAssets {
  stationIds: number[];
  /** The ids and names of new or renamed stations. */
  stationNames: string[];
  connectorCodes: string[];
}

/** The orders whose place may have changed with these assets, in batches. */
export async function* ordersTouching(
  tx: Tx,
  operatorId: string,
  { stationIds, stationNames, connectorCodes }: ChangedAssets,
): AsyncGenerator<StoredOrder[]> {
  const found = await tx
    .selectFrom('orders')
    .select('id')
    .where('operatorId', '=', operatorId)
    .where((eb) =>
      eb.or([
        isAnyOf('stationId', stationIds),
        isAnyOf('connectorCode', connectorCodes),
        sql<boolean>`station_id is null and ${isAnyOf('namedStation', stationNames)}`,
      ]),
    )
    .execute();
  for (const batch of chunk(found, batchSize)) {
    const ids = batch.map(({ id }) => id);
    yield await tx.selectFrom('orders').selectAll().where(isAnyOf('id', ids)).execute();
  }
}

export async function moveOrders(
  tx: Tx,
  moves: readonly { order: StoredOrder; place: OrderPlace }[],
): Promise<void> {
  const booked = moves.flatMap(({ order, place }) =>
    isBooked(order) ? [{ id: order.id, endedAt: order.endedAt, ...place }] : [],
  );
  const open = moves.flatMap(({ order, place }) =>
    isBooked(order) ? [] : [{ id: order.id, ...place }],
  );
  await updateMany(tx, 'bookedOrders', ['id', 'endedAt'], booked);
  await updateMany(tx, 'openOrders', ['id'], open);
}
