import { periodKey } from '@evcs/domain/time';
import { sql } from 'kysely';
import { records, refs } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { BookedOrder } from '../../platform/db/tables/orders.ts';
import type { Grain, Measures } from '../../platform/db/tables/usage.ts';
import { addMeasures, measureNames, measuresOf, noMeasures } from './measures.ts';
import { type Rollup, rollups } from './rollups.ts';

interface Entry {
  order: BookedOrder;
  sign: 1 | -1;
  measures: Measures;
  starts: Record<Grain, string>;
}

function entryOf(order: BookedOrder, sign: 1 | -1): Entry {
  const hour = periodKey('hour', order.endedAt);
  const starts = { hour: `${hour}:00`, day: hour.slice(0, 10), month: `${hour.slice(0, 7)}-01` };
  return { order, sign, measures: measuresOf(order), starts };
}

/**
 * Keeps the roll-ups in step. A booked order that changes is `removed` as it was and `added` as it is.
 * The caller holds the lock of the orders' operator.
 */
export async function countOrders(
  tx: Tx,
  {
    added = [],
    removed = [],
  }: { added?: readonly BookedOrder[]; removed?: readonly BookedOrder[] },
): Promise<void> {
  const entries = [
    ...added.map((order) => entryOf(order, 1)),
    ...removed.map((order) => entryOf(order, -1)),
  ];
  if (entries.length === 0) return;
  for (const rollup of rollups) await addToRollup(tx, rollup, entries);
}

async function addToRollup(
  tx: Tx,
  { table, grains, dimensions }: Rollup,
  entries: readonly Entry[],
): Promise<void> {
  const rows = new Map<string, Measures & { grain: Grain; startsAt: string }>();
  for (const { order, sign, measures, starts } of entries) {
    const dimensionsKey = dimensions.map((name) => order[name]).join('|');
    for (const grain of grains) {
      const key = `${grain}|${starts[grain]}|${dimensionsKey}`;
      let row = rows.get(key);
      if (!row) {
        const values = Object.fromEntries(dimensions.map((name) => [name, order[name]]));
        row = { grain, startsAt: starts[grain], ...values, ...noMeasures };
        rows.set(key, row);
      }
      addMeasures(row, measures, sign);
    }
  }

  const key = refs(['grain', 'startsAt', ...dimensions]);
  const sums = measureNames.map(
    (name) => sql`${sql.ref(name)} = stored.${sql.ref(name)} + excluded.${sql.ref(name)}`,
  );
  await sql`
    insert into ${sql.table(table)} as stored (${key}, ${refs(measureNames)})
    select ${key}, ${refs(measureNames)} from ${records(table, [...rows.values()])}
    on conflict (${key}) do update set ${sql.join(sums)}`.execute(tx);
}
