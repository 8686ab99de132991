import { periodKey } from '@evcs/domain/time';
import { sql } from 'kysely';
import { applyChanges, type Change, records, refs, snakeCase } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { BookedOrder } from '../../platform/db/tables/orders.ts';
import type { Grain, Measures } from '../../platform/db/tables/usage.ts';
import { addMeasures, measureNames, measuresOf, noMeasures } from './measures.ts';
import { type Rollup, rollups } from './rollups.ts';

const sums = sql.raw(
  measureNames
    .map(snakeCase)
    .map((name) => `${name} = stored.${name} + excluded.${name}`)
    .join(', '),
);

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
  await applyChanges(tx, ...rollups.map((rollup) => addingTo(rollup, entries)));
}

function addingTo({ table, grains, dimensions }: Rollup, entries: readonly Entry[]): Change {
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
  const columns = sql`${key}, ${refs(measureNames)}`;
  return rows.size === 0
    ? undefined
    : sql`
    insert into ${refs([table])} as stored (${columns}) select ${columns} from ${records(table, [...rows.values()])}
    on conflict (${key}) do update set ${sums}`;
}
