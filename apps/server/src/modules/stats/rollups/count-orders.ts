import { type RawBuilder, sql } from 'kysely';
import { inserting, records } from '../../../platform/db/bulk.ts';
import { planOnce, type Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { addingTo, withEntries } from './entries.ts';
import { orderDimensions, rollups } from './rollups.ts';

type Order = Row<'bookedOrders'>;

const columns: (keyof Order)[] = [
  ...orderDimensions,
  'startedAt',
  'endedAt',
  'energyWh',
  'electricityFen',
  'serviceFen',
  'totalFen',
  'refundFen',
  'connectorId',
  'countsWithoutConnector',
  'isUnrated',
];

const adding = {
  withBands: sql.raw(`${withEntries('orders')}, ${addingTo(rollups)}`),
  plain: sql.raw(
    `${withEntries('orders')}, ${addingTo(rollups.filter(({ table }) => table !== 'bandUsage'))}`,
  ),
};

const count = (tx: Tx, orders: RawBuilder<unknown>, hasBands: boolean) =>
  sql`${sql.raw(planOnce)} with orders as (${orders}), ${hasBands ? adding.withBands : adding.plain} select`.execute(
    tx,
  );

/**
 * Keeps the roll-ups in step. A booked order that changes is `removed` as it was and `added` as it is.
 * The caller holds the lock of the orders' operator.
 */
export async function countOrders(
  tx: Tx,
  { added = [], removed = [] }: { added?: readonly Order[]; removed?: readonly Order[] },
): Promise<void> {
  const orders = [...added, ...removed];
  if (orders.length === 0) return;
  const hasBands = orders.some(({ bands }) => bands);
  const given = records(
    'bookedOrders',
    orders,
    hasBands ? [...columns, 'bands', 'periods'] : columns,
  );
  await count(
    tx,
    sql`select *, case when ordinality > ${added.length} then -1 else 1 end as sign from ${given} with ordinality`,
    hasBands,
  );
}

/** Stores newly booked orders and counts them in one statement, so that they are sent and read only once. */
export async function storeAndCount(tx: Tx, orders: readonly Order[]): Promise<void> {
  const storing = inserting('bookedOrders', orders, sql`returning *, 1 as sign`);
  if (storing)
    await count(
      tx,
      storing,
      orders.some(({ bands }) => bands),
    );
}
