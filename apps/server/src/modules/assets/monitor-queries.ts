import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import {
  type ConnectorFilters,
  connectorsPerBoard,
  type getConnectorBoard,
  type LiveCounts,
} from '@evcs/contract/equipment';
import { equipmentStatus } from '@evcs/domain/enums';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { findConnectorsOfPiles, matchConnectors } from './connector-queries.ts';
import {
  liveStates,
  noStates,
  presentStates,
  stateOf,
  sumLiveStates,
} from './states/live-counts.ts';
import { liveStatus } from './states/live-sql.ts';

/** Whether the stored sums can answer these filters. The other filters need the connectors themselves. */
const isSummed = ({ q, pile, type, minutes }: ConnectorFilters): boolean =>
  !q && !pile && type === undefined && !minutes;

export async function countStates(
  db: Db,
  viewer: Viewer,
  filters: Omit<ConnectorFilters, 'status'>,
  now: Date,
): Promise<LiveCounts> {
  if (isSummed(filters)) return sumLiveStates(db, viewer.scope, filters, now);
  const rows = await matchConnectors(db, viewer, { ...filters, service: 'inService' }, now)
    .select([liveStatus(now).as('live'), sql<number>`count(*)`.as('count')])
    .groupBy('live')
    .execute();
  const counts = { ...noStates };
  for (const { live, count } of rows) {
    const state = stateOf(live);
    if (state) counts[state] = count;
    counts.connectors += count;
  }
  return presentStates(counts);
}

async function countMatches(
  db: Db,
  viewer: Viewer,
  filters: ConnectorFilters,
  now: Date,
): Promise<number> {
  const { status } = filters;
  const state = status === 'unknown' ? status : stateOf(status);
  if (isSummed(filters) && (state || status === undefined)) {
    const counts = await sumLiveStates(db, viewer.scope, filters, now);
    return state
      ? counts[state]
      : liveStates.reduce((sum, one) => sum + counts[one], counts.unknown);
  }
  const { total } = await matchConnectors(db, viewer, filters, now)
    .select(sql<number>`count(*)`.as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

/** If a change of state has emptied the page that was asked for, this returns the last page. */
export async function readBoard(
  db: Db,
  viewer: Viewer,
  asked: ParsedInputOf<typeof getConnectorBoard>,
  now: Date,
): Promise<OutputOf<typeof getConnectorBoard>> {
  // The board shows what is in service, and removed connectors only when they are asked for.
  const filters =
    asked.status === equipmentStatus.code.removed
      ? asked
      : { ...asked, service: 'inService' as const };
  const total = await countMatches(db, viewer, filters, now);
  if (total === 0) return { items: [], total, page: 1 };
  const page = Math.min(filters.page, Math.ceil(total / connectorsPerBoard));
  const overlap = page > 1 ? 1 : 0;
  const shown = await matchConnectors(db, viewer, filters, now)
    .select('connectors.pileId')
    .orderBy('connectors.stationId')
    .orderBy('connectors.pileId')
    .limit(connectorsPerBoard + overlap)
    .offset((page - 1) * connectorsPerBoard - overlap)
    .execute();
  // A pile is shown whole on the page where it begins, and again only where a page has nothing else.
  const piles = [...new Set(shown.map(({ pileId }) => pileId))];
  const pileIds = piles.length > 1 ? piles.slice(overlap) : piles;
  return { items: await findConnectorsOfPiles(db, viewer, filters, pileIds, now), total, page };
}
