import { sql } from 'kysely';
import { records } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { BookedOrder } from '../tables.ts';
import { longestMs } from './hold-reason.ts';

/** Returns the booked orders that overlap in time with another order on the same connector. */
export async function findOverlaps(tx: Tx, booked: readonly BookedOrder[]): Promise<BookedOrder[]> {
  const placed = booked.filter(({ connectorCode }) => connectorCode !== null);
  if (placed.length === 0) return [];
  // These bounds keep the search to the months that matter.
  const from = placed.reduce(
    (first, { startedAt }) => Math.min(first, startedAt.getTime()),
    Infinity,
  );
  const to = placed.reduce((last, { endedAt }) => Math.max(last, endedAt.getTime()), 0) + longestMs;
  const columns = ['id', 'operatorId', 'connectorCode', 'startedAt', 'endedAt'];
  const { rows } = await sql<{ id: number }>`
    select given.id from ${records('openOrders', placed, columns)} given, lateral (
      select from booked_orders other
      where other.connector_code = given.connector_code and other.operator_id = given.operator_id
        and other.ended_at > given.started_at and other.started_at < given.ended_at and other.id <> given.id
        and other.ended_at between ${new Date(from)} and ${new Date(to)}
      limit 1
    ) other`.execute(tx);
  const ids = new Set(rows.map(({ id }) => id));
  return placed.filter(({ id }) => ids.has(id));
}
