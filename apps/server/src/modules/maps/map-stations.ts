import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { getStationMap, StationColumns } from '@evcs/contract/maps';
import { equipmentType, stationStatus } from '@evcs/domain/enums';
import type { Scope } from '@evcs/domain/scope';
import { type RawBuilder, sql } from 'kysely';
import {
  allOf,
  type Condition,
  contains,
  equals,
  inScope,
  keyOf,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { liveStates } from '../assets/index.ts';
import { isHeard } from '../operators/index.ts';

type Filters = ParsedInputOf<typeof getStationMap>;

/** `place` still has the two codes, with a comma between. */
type Found = Omit<StationColumns, 'places' | 'place'> & { place: string[] };

const columns: Record<keyof Found, RawBuilder<unknown>> = {
  id: sql`id::text`,
  place: sql`concat(city_code, ',', county_code)`,
  lng: sql`round(lng * 1e5::float8) / 1e5::float8`,
  lat: sql`round(lat * 1e5::float8) / 1e5::float8`,
  piles: sql`pile_count`,
  declaredPiles: sql`case when listed_piles = 0 then coalesce(pile_count, 0) else 0 end`,
  connectors: sql`connector_count`,
  ratedKw: sql`rated_w / 1000::float8`,
  idle: sql`coalesce(idle, 0)`,
  notCharging: sql`coalesce(not_charging, 0)`,
  charging: sql`coalesce(charging, 0)`,
  reserved: sql`coalesce(reserved, 0)`,
  fault: sql`coalesce(fault, 0)`,
  offline: sql`coalesce(offline, 0)`,
};

const { unknown, frozen, maintenance, inUse } = stationStatus.code;
const servingStatuses: number[] = [unknown, frozen, maintenance, inUse];

function hasCurrent(current: Filters['current']): Condition {
  if (!current) return undefined;
  const declared = sql.ref(current === 'dc' ? 'declaredDcPiles' : 'declaredAcPiles');
  return sql`((listed_piles = 0 and ${declared} > 0) or stations.id in (
    select station_id from piles
    where service = 'inService' and type in (${equipmentType.code[current]}, ${equipmentType.code.acDc})
  ))`;
}

export async function mapStations(
  db: Db,
  scope: Scope,
  filters: Filters,
  now: Date,
): Promise<StationColumns> {
  const counts = liveStates.map((state) => sql`sum(${sql.ref(state)}) as ${sql.ref(state)}`);
  // One row of arrays costs the driver far less than a row for each station.
  const arrays = Object.entries(columns).map(
    ([name, value]) => sql`to_json(coalesce(array_agg(${value}), '{}')) as ${sql.ref(name)}`,
  );
  const stations = db
    .selectFrom('stations')
    .leftJoin(
      sql<{ stationId: number }>`(
        select station_id, ${sql.join(counts)} from station_state_sums sums
        where ${allOf(inScope('sums', scope, filters), isHeard('sums.operatorId', now))} group by 1
      )`.as('live'),
      'live.stationId',
      'stations.id',
    )
    .selectAll()
    .where('removedOn', 'is', null)
    .where(
      allOf(
        inScope('stations', scope, filters),
        contains(['stations.name', 'stations.code', 'stations.address'], filters.q),
        equals('stations.type', filters.type),
        // Stations that are not in service are drawn only when their status is asked for.
        filters.status === undefined || servingStatuses.includes(filters.status)
          ? sql`service = 'inService'`
          : undefined,
        equals('stations.status', filters.status),
        hasCurrent(filters.current),
        filters.idle && sql`live.idle > 0`,
      ),
    )
    .orderBy('id');
  const { rows } = await sql<Found>`select ${sql.join(arrays)} from ${stations} found`.execute(db);
  const [found] = rows;
  if (!found) throw new Error('An aggregate gave no row');

  const places = new Map([...new Set(found.place)].map((codes, index) => [codes, index]));
  return {
    ...found,
    place: found.place.map((codes) => places.get(codes) ?? 0),
    places: [...places.keys()].map((codes) => {
      const [cityCode, countyCode] = codes.split(',');
      return { cityCode: cityCode || null, countyCode: countyCode || null };
    }),
  };
}

export const nameStations = (db: Db, scope: Scope, ids: string) =>
  db
    .selectFrom('stations')
    .select([sql<string>`id::text`.as('id'), 'name'])
    .where(sql<boolean>`stations.id = any(${ids.split(',').map(keyOf)}::bigint[])`)
    .where(inScope('stations', scope))
    .execute();
