import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listStatusHistory, StatusChange } from '@evcs/contract/equipment';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { allOf, equals, hasId, inScope, instantWithin } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import type { Viewer } from '../../../platform/viewer.ts';

type Filters = ParsedInputOf<typeof listStatusHistory>;

const selectChanges = (db: Db, { scope }: Viewer, filters: Filters) =>
  db
    .selectFrom('connectorStateLog as log')
    .innerJoin('connectors', 'connectors.id', 'log.connectorId')
    .innerJoin('stations', 'stations.id', 'connectors.stationId')
    .selectAll('log')
    .select([
      'connectors.code',
      sql<Date | null>`(
        select at from connector_state_log later
        where later.connector_id = log.connector_id and (later.at, later.id) > (log.at, log.id)
        order by later.at limit 1
      )`.as('until'),
    ])
    .where(
      allOf(
        inScope('stations', scope),
        hasId(filters.of === 'pile' ? 'connectors.pileId' : 'connectors.id', filters.asset),
        equals('log.status', filters.status),
        instantWithin('log.at', filters),
      ),
    );

type ChangeRow = InferResult<ReturnType<typeof selectChanges>>[number];

export const historyListing = (
  db: Db,
  viewer: Viewer,
  filters: Filters,
): Listing<ChangeRow, StatusChange, 'at'> => ({
  rows: selectChanges(db, viewer, filters),
  sorts: { at: 'at' },
  defaultSort: '-at',
  tieBreaker: 'id',
  present: (row) => ({
    id: String(row.id),
    connector: { id: String(row.connectorId), name: row.code },
    status: row.status,
    at: toIso(row.at),
    until: ifKnown(row.until, toIso),
  }),
});
