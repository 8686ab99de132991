import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import {
  type ConnectorFilters,
  type getConnectorBoard,
  type LiveCounts,
  pilesPerBoard,
} from '@evcs/contract/equipment';
import { connectorStatus } from '@evcs/domain/enums';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import { liveStatus } from '../../platform/db/live-status.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { findConnectorsOfPiles, matchConnectors } from './connector-queries.ts';

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

export async function countStates(
  db: Db,
  viewer: Viewer,
  filters: ConnectorFilters,
  now: Date,
): Promise<LiveCounts> {
  const rows = await matchConnectors(db, viewer, filters, now)
    .select([liveStatus(now).as('live'), sql<number>`count(*)`.as('count')])
    .groupBy('live')
    .execute();
  const countOf = (name: keyof typeof connectorStatus.code) =>
    rows.find(({ live }) => live === connectorStatus.code[name])?.count ?? 0;
  const counts = {
    idle: countOf('idle'),
    notCharging: countOf('notCharging'),
    charging: countOf('charging'),
    reserved: countOf('reserved'),
    fault: countOf('fault'),
    offline: countOf('offline'),
  };
  const known = sum(Object.values(counts));
  return {
    ...counts,
    unknown: sum(rows.map(({ count }) => count)) - known,
    onlineRate: known > 0 ? (known - counts.offline) / known : null,
  };
}

/** Pages by pile, so that none is split. A page that a change of state has emptied gives the last one. */
export async function readBoard(
  db: Db,
  viewer: Viewer,
  filters: ParsedInputOf<typeof getConnectorBoard>,
  now: Date,
): Promise<OutputOf<typeof getConnectorBoard>> {
  const matches = matchConnectors(db, viewer, filters, now);
  const { piles } = await matches
    .select(sql<number>`count(distinct connectors.pile_id)`.as('piles'))
    .executeTakeFirstOrThrow();
  const page = Math.max(1, Math.min(filters.page, Math.ceil(piles / pilesPerBoard)));
  const shown = await matches
    .select(['connectors.stationId', 'connectors.pileId'])
    .distinct()
    .orderBy('connectors.stationId')
    .orderBy('connectors.pileId')
    .limit(pilesPerBoard)
    .offset((page - 1) * pilesPerBoard)
    .execute();
  const pileIds = shown.map(({ pileId }) => pileId);
  return { items: await findConnectorsOfPiles(db, viewer, filters, pileIds, now), piles, page };
}
