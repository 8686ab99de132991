import { sql } from 'kysely';
import { insertMany, isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { silenceMs } from '../../../platform/db/live-status.ts';

/**
 * Notes that operators sent statuses, and answers those for which that ended a silence. An operator's batches
 * go one after another from here on, under a lock of their own, so that they never wait for its bills.
 */
export async function hearOperators(
  tx: Tx,
  operatorIds: readonly string[],
  now: Date,
): Promise<string[]> {
  // In one order, so that two batches cannot deadlock.
  const silent = new Set(operatorIds.toSorted());
  await sql`
    select pg_advisory_xact_lock(hashtext('evcs states'), hashtext(id))
    from unnest(${[...silent]}::text[]) id`.execute(tx);
  const ongoing = await tx
    .updateTable('statusSpells')
    .set({ lastSeenAt: sql`greatest(last_seen_at, ${now})` })
    .where(isAnyOf('operatorId', silent))
    .where('lastSeenAt', '>', new Date(now.getTime() - silenceMs))
    .returning('operatorId')
    .execute();
  for (const { operatorId } of ongoing) silent.delete(operatorId);
  await insertMany(
    tx,
    'statusSpells',
    [...silent].map((operatorId) => ({ operatorId, startedAt: now, lastSeenAt: now })),
  );
  return [...silent];
}

export const placesOfOperators = async (tx: Tx, operatorIds: readonly string[]) =>
  operatorIds.length === 0
    ? []
    : tx
        .selectFrom('stations')
        .select(['operatorId', 'id as stationId', 'cityCode', 'countyCode'])
        .where(isAnyOf('operatorId', operatorIds))
        .execute();
