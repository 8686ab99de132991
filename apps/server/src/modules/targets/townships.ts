import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type {
  listStationTownships,
  listTownships,
  setTownship,
  StationTownship,
  Township,
} from '@evcs/contract/targets';
import { stationType } from '@evcs/domain/enums';
import { type InferResult, sql, type SqlBool } from 'kysely';
import { applyChanges, inserting } from '../../platform/db/bulk.ts';
import { allOf, contains, equals, inScope, type Where } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { badField, notFound } from '../../platform/refusal.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';
import { lockAsset } from '../asset-changes/index.ts';
import { setStationFlags } from '../assets/index.ts';

/** A township's code has nine digits. Operators also send it with a village's three more. */
export const townshipOf = (table: string) =>
  sql<
    string | null
  >`coalesce(${sql.ref(`${table}.typedTownshipCode`)}, left(${sql.ref(`${table}.townshipCode`)}, 9))`;

const isCounted = sql<SqlBool>`stations.service = 'inService' and stations.type = ${sql.lit(stationType.code.public)}`;

/** A township belongs to no operator, so an operator's scope holds none. */
const inRegions = ({ scope }: Viewer, where?: Where) =>
  scope.kind === 'operator' ? sql<SqlBool>`false` : inScope('townships', scope, where);

const selectTownships = (db: Db, viewer: Viewer, where: Where) =>
  db
    .selectFrom('townships')
    .leftJoin(
      sql<{
        code: string;
        count: number;
      }>`(select ${townshipOf('stations')} as code, count(*) from stations where ${isCounted} group by 1)`.as(
        'served',
      ),
      'served.code',
      'townships.code',
    )
    .where(inRegions(viewer, where));

export const townshipListing = (
  db: Db,
  viewer: Viewer,
  { q, served, ...where }: Partial<ParsedInputOf<typeof listTownships>>,
): Listing<Row<'townships'> & { stations: number }, Township, 'stations' | 'id'> => ({
  rows: selectTownships(db, viewer, where)
    .selectAll('townships')
    .select(sql<number>`coalesce(served.count, 0)`.as('stations'))
    .where(
      allOf(
        contains(['townships.name', 'townships.code'], q),
        served && sql`(served.code is not null) = ${served === 'yes'}`,
      ),
    ),
  sorts: { stations: 'stations', id: 'code' },
  defaultSort: 'stations',
  tieBreaker: 'code',
  isSummed: true,
  present: (row) => ({
    id: row.code,
    name: row.name,
    ...namedPlace(row, viewer.language),
    stations: row.stations,
  }),
});

const selectStations = (db: Db, { scope }: Viewer, where: Where) =>
  db
    .selectFrom('stations')
    .leftJoin('townships', (join) => join.on('townships.code', '=', townshipOf('stations')))
    .where(isCounted)
    .where(inScope('stations', scope, where));

export async function countTownships(db: Db, viewer: Viewer, where: Where) {
  const counts = await selectTownships(db, viewer, where)
    .select([sql<number>`count(*)`.as('townships'), sql<number>`count(served.code)`.as('served')])
    .executeTakeFirstOrThrow();
  const { stationsWithout } = await selectStations(db, viewer, where)
    .select(sql<number>`count(*)`.as('stationsWithout'))
    .where('townships.code', 'is', null)
    .executeTakeFirstOrThrow();
  return { ...counts, stationsWithout };
}

const selectPlaced = (db: Db, viewer: Viewer, where: Where) =>
  selectStations(db, viewer, where)
    .innerJoin('operators', 'operators.id', 'stations.operatorId')
    .select([
      'stations.id',
      'stations.name',
      'stations.address',
      'operatorId',
      'operators.name as operatorName',
      'stations.cityCode',
      'stations.countyCode',
      'townshipCode',
      'typedTownshipCode',
      'townships.name as townshipName',
      sql<string>`coalesce(townships.code, '')`.as('township'),
    ]);

export const stationListing = (
  db: Db,
  viewer: Viewer,
  { q, township, placed, ...where }: ParsedInputOf<typeof listStationTownships>,
): Listing<InferResult<ReturnType<typeof selectPlaced>>[number], StationTownship, 'township'> => ({
  rows: selectPlaced(db, viewer, where).where(
    allOf(
      contains(['stations.name', 'stations.address'], q),
      equals('townships.code', township),
      placed && sql`(townships.code is not null) = ${placed === 'yes'}`,
    ),
  ),
  sorts: { township: 'township' },
  defaultSort: 'township',
  tieBreaker: 'id',
  present: (row) => ({
    id: String(row.id),
    name: row.name,
    address: row.address,
    operatorId: row.operatorId,
    operatorName: row.operatorName,
    ...namedPlace(row, viewer.language),
    statedCode: row.townshipCode,
    township: row.townshipName === null ? null : { id: row.township, name: row.townshipName },
    isTyped: row.typedTownshipCode !== null,
  }),
});

export const storeTownships = (tx: Tx, townships: Row<'townships'>[]): Promise<void> =>
  applyChanges(
    tx,
    inserting(
      'townships',
      townships,
      sql`on conflict (code) do update set name = excluded.name where stored.name <> excluded.name`,
    ),
  );

export async function deleteTownship(tx: Tx, viewer: Viewer, code: string) {
  await tx
    .deleteFrom('townships')
    .where('code', '=', code)
    .where(inRegions(viewer))
    .returning('code')
    .executeTakeFirstOrThrow(notFound);
  return {};
}

export async function placeStation(
  tx: Tx,
  { scope }: Viewer,
  { id, township }: ParsedInputOf<typeof setTownship>,
) {
  const station = await lockAsset(tx, scope, 'stations', id);
  if (township !== null) {
    await tx
      .selectFrom(['townships', 'stations'])
      .select('townships.code')
      .where('stations.id', '=', station.id)
      .where('townships.code', '=', township)
      .where(
        sql<SqlBool>`coalesce(stations.county_code = townships.county_code, stations.city_code = townships.city_code, true)`,
      )
      .executeTakeFirstOrThrow(() =>
        badField('township', {
          zh: '该充电站所在区县的名录中没有这个乡镇',
          en: "The register has no such township in the station's county",
        }),
      );
  }
  await setStationFlags(tx, station.id, { typedTownshipCode: township });
  return {};
}
