import type { Connector, ConnectorFilters } from '@evcs/contract/equipment';
import { formatKwh } from '@evcs/domain/energy';
import { orderStatus } from '@evcs/domain/enums';
import { toIso } from '@evcs/domain/time';
import { type InferResult, type NotNull, sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { allOf, contains, equals, hasId, inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { isHeard } from '../operators/index.ts';
import {
  equipmentJoinColumns,
  type EquipmentJoins,
  presentEquipment,
} from './present-equipment.ts';
import { hasStatus, liveStatus } from './states/live-sql.ts';

const { starting, charging, stopping } = orderStatus.code;

const currentOrder = sql<{ id: number; soc: number | null; wh: number | null } | null>`(
  select json_build_object('id', id, 'soc', soc, 'wh', energy_wh) from open_orders
  where connector_id = connectors.id and status in (${starting}, ${charging}, ${stopping})
  order by started_at desc nulls last, id desc limit 1)`;

/** A left join that nothing reads costs nothing, so counting skips the piles. */
const fromConnectors = (db: Db) =>
  db
    .selectFrom('connectors')
    .leftJoin('stations', 'stations.id', 'connectors.stationId')
    .leftJoin('piles', 'piles.id', 'connectors.pileId')
    .leftJoin('connectorStates', 'connectorStates.connectorId', 'connectors.id');

const liveSince = (now: Date) =>
  sql<Date | null>`(case when ${isHeard('connectors.operatorId', now)} then connector_states.since end)`;

const matching = ({ scope }: Viewer, filters: ConnectorFilters, now: Date) =>
  allOf(
    inScope('stations', scope, filters),
    filters.q
      ? sql`(${contains(['connectors.name', 'connectors.code'], filters.q)}
          or connectors.station_id = any(array(select id from stations where ${contains(['name'], filters.q)})))`
      : undefined,
    filters.station ? hasId('connectors.stationId', filters.station) : undefined,
    filters.pile ? hasId('connectors.pileId', filters.pile) : undefined,
    equals('connectors.type', filters.type),
    equals('piles.type', filters.equipmentType),
    hasStatus('connectors', filters, now),
    filters.minutes
      ? sql`${liveSince(now)} <= ${new Date(now.getTime() - filters.minutes * 60_000)}`
      : undefined,
  );

/** Selects nothing yet, so that the caller can add its own sums. */
export const matchConnectors = (db: Db, viewer: Viewer, filters: ConnectorFilters, now: Date) =>
  fromConnectors(db).where(matching(viewer, filters, now));

const selectConnectors = (db: Db, { scope, permissions }: Viewer, now: Date) =>
  fromConnectors(db)
    .leftJoin('operators', 'operators.id', 'connectors.operatorId')
    .selectAll('connectors')
    .select([
      ...equipmentJoinColumns,
      'piles.code as pileCode',
      'piles.type as equipmentType',
      'connectorStates.seenAt',
      'connectorStates.parkStatus',
      'connectorStates.lockStatus',
      liveStatus(now).as('status'),
      liveSince(now).as('since'),
      (permissions.includes('order:read') ? currentOrder : sql<null>`null`).as('charge'),
    ])
    .$narrowType<EquipmentJoins & { pileCode: NotNull }>()
    .where(inScope('stations', scope));

type ConnectorRow = InferResult<ReturnType<typeof selectConnectors>>[number];

function presentConnector(row: ConnectorRow, viewer: Viewer): Connector {
  const state = row.status === null || row.removedOn ? undefined : row;
  return {
    ...presentEquipment(row, viewer),
    connectorId: row.code,
    pile: { id: String(row.pileId), name: row.pileCode },
    equipmentType: row.equipmentType,
    since: ifKnown(state?.since ?? null, toIso),
    parkStatus: state?.parkStatus ?? null,
    lockStatus: state?.lockStatus ?? null,
    order: ifKnown(row.charge, ({ id, soc, wh }) => ({
      id: String(id),
      soc,
      energyKwh: ifKnown(wh, formatKwh),
    })),
  };
}

export const connectorListing = (
  db: Db,
  viewer: Viewer,
  filters: ConnectorFilters,
  now: Date,
): Listing<
  ConnectorRow,
  Connector,
  'connectorId' | 'ratedKw' | 'inServiceOn' | 'since' | 'seenAt'
> => ({
  rows: selectConnectors(db, viewer, now).where(matching(viewer, filters, now)),
  sorts: {
    connectorId: 'code',
    ratedKw: 'ratedW',
    inServiceOn: 'inServiceOn',
    since: 'since',
    seenAt: 'seenAt',
  },
  defaultSort: 'connectorId',
  tieBreaker: 'id',
  isKeyed: true,
  present: (row) => presentConnector(row, viewer),
});

export async function findConnectorsOfPiles(
  db: Db,
  viewer: Viewer,
  filters: ConnectorFilters,
  pileIds: number[],
  now: Date,
): Promise<Connector[]> {
  const rows = await selectConnectors(db, viewer, now)
    .where(matching(viewer, filters, now))
    .where(isAnyOf('connectors.pileId', pileIds))
    .orderBy('connectors.stationId')
    .orderBy('connectors.pileId')
    .orderBy('connectors.code')
    .execute();
  return rows.map((row) => presentConnector(row, viewer));
}

export async function findConnector(
  db: Db,
  viewer: Viewer,
  id: string,
  now: Date,
): Promise<Connector> {
  const row = await selectConnectors(db, viewer, now)
    .where(hasId('connectors.id', id))
    .executeTakeFirstOrThrow(notFound);
  return presentConnector(row, viewer);
}
