import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';

/**
 * Lists sort by these, so they are kept on the station. A pile without a power counts its connectors'.
 * A removed station keeps the counts that it had.
 */
export async function recountStations(tx: Tx, ids: ReadonlySet<number>, now: Date): Promise<void> {
  if (ids.size === 0) return;
  await sql`
    update stations set updated_at = ${now}, (listed_piles, connector_count, rated_w) = (
      select count(*), nullif(sum(own.connectors), 0), sum(coalesce(piles.rated_w, own.rated_w))
      from piles, lateral (
        select count(*) as connectors, sum(rated_w) as rated_w
        from connectors where pile_id = piles.id and removed_on is null
      ) own
      where piles.station_id = stations.id and piles.removed_on is null
    ) where ${isAnyOf('id', ids)} and removed_on is null`.execute(tx);
}
