import { sql } from 'kysely';
import { insertMany, isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { silenceMs } from '../../operators/index.ts';

/** An operator's batches of statuses go one after another, under a lock of their own, so that they never wait for its bills. */
export async function lockStatuses(tx: Tx, operatorIds: Iterable<string>): Promise<void> {
  // In one order, so that two batches cannot deadlock.
  await sql`
    select pg_advisory_xact_lock(hashtext('evcs states'), hashtext(id))
    from unnest(${[...operatorIds].toSorted()}::text[]) id`.execute(tx);
}

/**
 * Locks the operators' statuses and notes that they sent some. Returns the operators whose silence this
 * ended.
 */
export async function noteOperatorsHeard(
  tx: Tx,
  operatorIds: readonly string[],
  now: Date,
): Promise<string[]> {
  const silent = new Set(operatorIds);
  await lockStatuses(tx, silent);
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
