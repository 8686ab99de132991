import type { ParsedInputOf } from '@evcs/contract/endpoint';
import {
  type mapVehicles,
  maxMapVehicles,
  type Vehicle,
  type VehicleMark,
} from '@evcs/contract/vehicles';
import { vehicleAlarmLevel, vehicleChargingState, vehicleState } from '@evcs/domain/enums';
import { toIso } from '@evcs/domain/time';
import { type NotNull, sql } from 'kysely';
import { allOf, contains, equals, instantWithin } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';

type Filters = ParsedInputOf<typeof mapVehicles>;

const { one, four } = vehicleAlarmLevel.code;
const { parkedCharging, drivingCharging } = vehicleChargingState.code;
const isAlarming = sql<boolean>`alarm_level between ${one} and ${four}`;
const isThermalEvent = sql<boolean>`alarm_level is not distinct from ${four}`;

const matching = (db: Db, filters: Filters) =>
  db
    .selectFrom('vehicles')
    .where(
      allOf(
        contains(['vin'], filters.q?.normalize('NFKC')),
        equals('carType', filters.carType),
        equals('state', filters.state),
        equals('chargingState', filters.chargingState),
        equals('alarmLevel', filters.alarmLevel),
        filters.alarming && isAlarming,
      ),
    );

const present = ({ vin, reportedAt, locatedAt, lng, lat, ...row }: Row<'vehicles'>): Vehicle => ({
  ...row,
  id: vin,
  reportedAt: toIso(reportedAt),
  position: locatedAt && lng !== null && lat !== null ? { lng, lat, at: toIso(locatedAt) } : null,
});

export const vehicleListing = (
  db: Db,
  filters: Filters,
): Listing<Row<'vehicles'>, Vehicle, string> => ({
  rows: matching(db, filters).selectAll(),
  sorts: { id: 'vin', soc: 'soc', speed: 'speed', odometer: 'odometer', reportedAt: 'reportedAt' },
  defaultSort: 'id',
  tieBreaker: 'vin',
  present,
});

export const requireVehicle = async (db: Db, vin: string): Promise<Vehicle> =>
  present(
    await db
      .selectFrom('vehicles')
      .selectAll()
      .where('vin', '=', vin.toUpperCase())
      .executeTakeFirstOrThrow(notFound),
  );

export async function findVehicleMap(db: Db, filters: Filters) {
  const counts = await matching(db, filters)
    .select(({ fn }) => [
      fn.countAll<number>().as('vehicles'),
      fn.countAll<number>().filterWhere('chargingState', '=', parkedCharging).as('parkedCharging'),
      fn.countAll<number>().filterWhere(isAlarming).as('alarming'),
      fn.countAll<number>().filterWhere(isThermalEvent).as('thermalEvents'),
      fn.count<number>('locatedAt').as('located'),
    ])
    .executeTakeFirstOrThrow();
  const mark = sql<VehicleMark>`case when ${isThermalEvent} then 'thermalEvent'
    when ${isAlarming} then 'alarming'
    when charging_state in (${parkedCharging}, ${drivingCharging}) then 'charging'
    when state = ${vehicleState.code.on} then 'on' else 'other' end`;
  const points = await matching(db, filters)
    .select(['vin as id', 'lng', 'lat', mark.as('mark')])
    .where('locatedAt', 'is not', null)
    .$narrowType<{ lng: NotNull; lat: NotNull }>()
    .orderBy(isThermalEvent, 'desc')
    .orderBy('reportedAt', 'desc')
    .limit(maxMapVehicles)
    .execute();
  return { ...counts, points };
}

export async function findTrack(db: Db, vin: string, day: string) {
  const ofDay = db
    .selectFrom('vehiclePoints')
    .where('vin', '=', vin)
    .where(allOf(instantWithin('at', { from: day, to: day })));
  const totals = await ofDay
    .select([
      sql<number | null>`round((max(odometer) - min(odometer))::numeric, 1)::float8`.as('distance'),
      sql<number | null>`max(speed)`.as('topSpeed'),
    ])
    .executeTakeFirstOrThrow();
  const slot = sql`floor(extract(epoch from at) / 10)`;
  const points = await ofDay
    .select(['at', 'lng', 'lat'])
    .distinctOn(slot)
    .orderBy(slot)
    .orderBy('at', 'desc')
    .execute();
  return { ...totals, points: points.map(({ at, lng, lat }) => ({ at: toIso(at), lng, lat })) };
}
