import { nearbyKm, type NearbyStation } from '@evcs/contract/vehicles';
import { stationStatus } from '@evcs/domain/enums';
import { type NotNull, sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import { idleConnectors } from '../assets/index.ts';
import { requireVehicle } from './queries.ts';

const kmPerDegree = 111.195;

export async function findNearbyStations(db: Db, vin: string, now: Date): Promise<NearbyStation[]> {
  const { position } = await requireVehicle(db, vin);
  if (!position) return [];
  const { lng, lat } = position;
  // Over so few kilometres, taking the earth as flat is wrong by metres.
  const distance = sql<number>`${kmPerDegree} * sqrt(
    (stations.lat - ${lat}) ^ 2 + ((stations.lng - ${lng}) * cosd(${lat})) ^ 2)`;
  const rows = await db
    .selectFrom('stations')
    .innerJoin('operators', 'operators.id', 'stations.operatorId')
    .select(['stations.id', 'stations.name', 'stations.lng', 'stations.lat', 'stations.operatorId'])
    .select(['operators.name as operatorName', 'stations.connectorCount as connectors'])
    .select([distance.as('distance'), idleConnectors(now).as('idle')])
    .where('stations.status', '=', stationStatus.code.inUse)
    .where(distance, '<=', nearbyKm)
    .$narrowType<{ lng: NotNull; lat: NotNull }>()
    .orderBy('distance')
    .limit(10)
    .execute();
  return rows.map((row) => ({
    ...row,
    id: String(row.id),
    distance: Number(row.distance.toFixed(2)),
  }));
}
