import { sql } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import { silenceMs } from '../../../platform/db/live-status.ts';

/**
 * Notes that an operator sent statuses, and answers whether that ended a silence. Its batches go one
 * after another from here on, under a lock of their own, so that they never wait for its bills.
 */
export async function hearOperator(tx: Tx, operatorId: string, now: Date): Promise<boolean> {
  await sql`select pg_advisory_xact_lock(hashtext('evcs states'), hashtext(${operatorId}))`.execute(
    tx,
  );
  const ongoing = await tx
    .updateTable('statusSpells')
    .set({ lastSeenAt: sql`greatest(last_seen_at, ${now})` })
    .where('operatorId', '=', operatorId)
    .where('lastSeenAt', '>', new Date(now.getTime() - silenceMs))
    .returning('startedAt')
    .executeTakeFirst();
  if (ongoing) return false;
  await tx
    .insertInto('statusSpells')
    .values({ operatorId, startedAt: now, lastSeenAt: now })
    .execute();
  return true;
}

export const placesOfOperator = (tx: Tx, operatorId: string) =>
  tx
    .selectFrom('stations')
    .select(['id as stationId', 'cityCode', 'countyCode'])
    .where('operatorId', '=', operatorId)
    .execute();
