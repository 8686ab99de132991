import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listPiles, Pile } from '@evcs/contract/equipment';
import { type InferResult, sql } from 'kysely';
import { allOf, contains, equals, hasId, inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';
import {
  equipmentJoinColumns,
  type EquipmentJoins,
  presentEquipment,
} from './present-equipment.ts';
import { hasStatus, pileSeenAt, pileStatus } from './states/live-sql.ts';

const selectPiles = (db: Db, { scope }: Viewer, now: Date) =>
  db
    .selectFrom('piles')
    .leftJoin('stations', 'stations.id', 'piles.stationId')
    .leftJoin('operators', 'operators.id', 'piles.operatorId')
    .selectAll('piles')
    .select([
      ...equipmentJoinColumns,
      pileStatus(now).as('status'),
      pileSeenAt.as('seenAt'),
      sql<number>`(
        select count(*) from connectors
        where pile_id = piles.id and connectors.service = piles.service
      )`.as('connectorCount'),
    ])
    .$narrowType<EquipmentJoins>()
    .where(inScope('stations', scope));

type PileRow = InferResult<ReturnType<typeof selectPiles>>[number];

const presentPile = (row: PileRow, viewer: Viewer): Pile => ({
  ...presentEquipment(row, viewer),
  pileId: row.code,
  connectorCount: row.connectorCount,
});

export const pileListing = (
  db: Db,
  viewer: Viewer,
  filters: ParsedInputOf<typeof listPiles>,
  now: Date,
): Listing<PileRow, Pile, 'pileId' | 'ratedKw' | 'inServiceOn'> => ({
  rows: selectPiles(db, viewer, now).where(
    allOf(
      inScope('stations', viewer.scope, filters),
      contains(['piles.name', 'piles.code'], filters.q),
      filters.station ? hasId('piles.stationId', filters.station) : undefined,
      equals('piles.type', filters.equipmentType),
      hasStatus('piles', filters, now),
    ),
  ),
  sorts: { pileId: 'code', ratedKw: 'ratedW', inServiceOn: 'inServiceOn' },
  defaultSort: 'pileId',
  tieBreaker: 'id',
  isKeyed: true,
  present: (row) => presentPile(row, viewer),
});

export async function findPile(db: Db, viewer: Viewer, id: string, now: Date): Promise<Pile> {
  const row = await selectPiles(db, viewer, now)
    .where(hasId('piles.id', id))
    .executeTakeFirstOrThrow(notFound);
  return presentPile(row, viewer);
}
