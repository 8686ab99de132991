import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { records } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { resumAssets } from '../sums/asset-sums.ts';
import type { Site } from '../trace-sites.ts';

const levels = [
  ['stations', 'stationId'],
  ['piles', 'pileId'],
  ['connectors', 'connectorId'],
] as const;

/** An asset that has an order was in service by then, however much later we first saw it. */
export async function noteFirstOrders(
  tx: Tx,
  orders: readonly { site: Site | undefined; startedAt: Date }[],
): Promise<void> {
  const earlier = orders.flatMap(({ site, startedAt }) => {
    const day = dayOf(startedAt);
    return site && day < site.firstActiveOn ? [{ site, day }] : [];
  });
  if (earlier.length === 0) return;
  for (const [table, key] of levels) {
    const rows = earlier
      .filter(({ site }) => site[key] !== null)
      .map(({ site, day }) => ({ id: site[key], firstActiveOn: day }));
    if (rows.length === 0) continue;
    await sql`
      update ${sql.table(table)} stored set first_active_on = given.day
      from (select id, min(first_active_on) as day from ${records(table, rows)} group by id) given
      where stored.id = given.id and given.day < stored.first_active_on`.execute(tx);
  }
  await resumAssets(tx, new Set(earlier.map(({ site }) => site.stationId)));
}
