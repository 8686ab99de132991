import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { getStationMap, StationRow } from '@evcs/contract/maps';
import { connectorStatus, equipmentType } from '@evcs/domain/enums';
import type { Scope } from '@evcs/domain/scope';
import { sql } from 'kysely';
import { allOf, type Condition, contains, equals, inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { isHeard } from '../../platform/db/live-status.ts';

type Filters = ParsedInputOf<typeof getStationMap>;

const countOf = <State extends keyof typeof connectorStatus.code>(state: State) =>
  sql<number>`count(*) filter (where connector_states.status = ${connectorStatus.code[state]})`.as(
    state,
  );

const liveCounts = (db: Db, now: Date) =>
  db
    .selectFrom('connectors')
    .innerJoin('connectorStates', 'connectorStates.connectorId', 'connectors.id')
    .select('connectors.stationId')
    .select(
      (['idle', 'notCharging', 'charging', 'reserved', 'fault', 'offline'] as const).map(countOf),
    )
    .where('connectors.removedOn', 'is', null)
    .where(isHeard('connectors.operatorId', now))
    .groupBy('connectors.stationId');

function hasCurrent(current: Filters['current']): Condition {
  if (!current) return undefined;
  const declared = sql.ref(current === 'dc' ? 'declaredDcPiles' : 'declaredAcPiles');
  return sql`((listed_piles = 0 and ${declared} > 0) or stations.id in (
    select station_id from piles
    where removed_on is null and type in (${equipmentType.code[current]}, ${equipmentType.code.acDc})
  ))`;
}

export async function mapStations(
  db: Db,
  scope: Scope,
  filters: Filters,
  now: Date,
): Promise<StationRow[]> {
  const rows = await db
    .selectFrom('stations')
    .leftJoin(liveCounts(db, now).as('live'), 'live.stationId', 'stations.id')
    .select(['id', 'name', 'cityCode', 'countyCode', 'lng', 'lat'])
    .select(['pileCount', 'listedPiles', 'connectorCount', 'ratedW'])
    .select(['idle', 'notCharging', 'charging', 'reserved', 'fault', 'offline'])
    .where('removedOn', 'is', null)
    .where(
      allOf(
        inScope('stations', scope, filters),
        contains(['stations.name', 'stations.code', 'stations.address'], filters.q),
        equals('stations.type', filters.type),
        equals('stations.status', filters.status),
        hasCurrent(filters.current),
        filters.idle && sql`live.idle > 0`,
      ),
    )
    .orderBy('id')
    .execute();
  return rows.map((row) => [
    String(row.id),
    row.name,
    row.cityCode,
    row.countyCode,
    row.lng,
    row.lat,
    row.pileCount,
    row.listedPiles === 0 && row.pileCount !== null,
    row.connectorCount,
    row.ratedW === null ? null : row.ratedW / 1000,
    [
      row.idle ?? 0,
      row.notCharging ?? 0,
      row.charging ?? 0,
      row.reserved ?? 0,
      row.fault ?? 0,
      row.offline ?? 0,
    ],
  ]);
}
