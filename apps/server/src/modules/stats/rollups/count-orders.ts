import { periodKey } from '@evcs/domain/time';
import { sql } from 'kysely';
import { records, snakeCase } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { measureNames, measuresOf } from '../measures.ts';
import { type Rollup, rollups } from './rollups.ts';

/** Adds the table `entries` to a roll-up. */
function addingTo({ table, grains, dimensions }: Rollup): string {
  const columns = dimensions.map(snakeCase).join();
  const measures = measureNames.map(snakeCase);
  return `add_to_${snakeCase(table)} as (
    insert into ${snakeCase(table)} as stored (grain, starts_at, ${columns}, ${measures.join()})
    select wanted, date_trunc(wanted, starts_at), ${columns}, ${measures.map((name) => `sum(${name})`).join()}
    from entries, unnest('{${grains.join()}}'::text[]) wanted group by 1, 2, ${columns}
    on conflict (grain, starts_at, ${columns}) do update
    set ${measures.map((name) => `${name} = stored.${name} + excluded.${name}`).join()})`;
}

const addingToAll = sql.raw(rollups.map(addingTo).join());
const allDimensions = [...new Set(rollups.flatMap(({ dimensions }) => dimensions))];

/** Turns an order into a roll-up row for the hour in which it ended. */
function entryOf(order: Row<'bookedOrders'>, sign: 1 | -1): object {
  const measures = measuresOf(order);
  const entry: Record<string, unknown> = { startsAt: `${periodKey('hour', order.endedAt)}:00` };
  for (const name of allDimensions) entry[name] = order[name];
  for (const name of measureNames) entry[name] = sign * measures[name];
  return entry;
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
  }: { added?: readonly Row<'bookedOrders'>[]; removed?: readonly Row<'bookedOrders'>[] },
): Promise<void> {
  const entries = [
    ...added.map((order) => entryOf(order, 1)),
    ...removed.map((order) => entryOf(order, -1)),
  ];
  if (entries.length === 0) return;
  // The widest roll-up has every column but the station.
  const stationIds = [...added, ...removed].map(({ stationId }) => stationId);
  await sql`
    with entries as (
      select *, unnest as station_id
      from rows from (${records('segmentUsage', entries)}, unnest(${stationIds}::integer[]))
    ), ${addingToAll} select`.execute(tx);
}
