import type { listStations, Station } from '@evcs/contract/assets';
import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import {
  allOf,
  contains,
  dayWithin,
  equals,
  hasId,
  inScope,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { readPage } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';

const selectStations = (db: Db, { scope }: Viewer) =>
  db
    .selectFrom('stations')
    .innerJoin('operators', 'operators.id', 'stations.operatorId')
    .selectAll('stations')
    .select('operators.name as operatorName')
    .where(inScope('stations', scope));

const toKw = (watts: number): number => watts / 1000;

const presentStation = (
  row: InferResult<ReturnType<typeof selectStations>>[number],
  { language }: Viewer,
): Station => ({
  id: String(row.id),
  stationId: row.code,
  name: row.name,
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  ...namedPlace(row, language),
  address: row.address,
  lng: row.lng,
  lat: row.lat,
  type: row.type,
  status: row.status,
  siteKind: row.siteKind,
  stars: row.stars,
  inServiceOn: row.inServiceOn,
  pileCount: row.pileCount,
  pilesDeclared: row.listedPiles === 0 && row.declaredPiles !== null,
  connectorCount: row.connectorCount,
  ratedKw: ifKnown(row.ratedW, toKw),
  updatedAt: toIso(row.updatedAt),
});

export async function findStations(
  db: Db,
  viewer: Viewer,
  input: ParsedInputOf<typeof listStations>,
): Promise<OutputOf<typeof listStations>> {
  const rows = selectStations(db, viewer).where(
    allOf(
      inScope('stations', viewer.scope, input),
      contains(['stations.name', 'stations.code'], input.q),
      dayWithin('stations.inServiceOn', input),
      equals('stations.type', input.type),
      equals('stations.status', input.status),
      equals('stations.siteKind', input.siteKind),
    ),
  );
  const page = await readPage(
    db,
    {
      rows,
      sorts: {
        name: 'name',
        stationId: 'code',
        inServiceOn: 'inServiceOn',
        pileCount: 'pileCount',
        connectorCount: 'connectorCount',
        ratedKw: 'ratedW',
      },
      defaultSort: '-inServiceOn',
      tieBreaker: 'id',
      present: (row) => presentStation(row, viewer),
    },
    input,
  );

  const { ratedW, ...counts } = await rows
    .clearSelect()
    .select([
      sql<number>`count(*)`.as('stations'),
      sumOrUnknown('pileCount').as('piles'),
      sql<number>`coalesce(sum(declared_piles) filter (where listed_piles = 0), 0)`.as(
        'declaredPiles',
      ),
      sumOrUnknown('connectorCount').as('connectors'),
      sumOrUnknown('ratedW').as('ratedW'),
    ])
    .executeTakeFirstOrThrow();
  return { ...page, totals: { ...counts, ratedKw: ifKnown(ratedW, toKw) } };
}

/** Zero over no stations, and null over stations of which none has the value. */
const sumOrUnknown = (column: string) =>
  sql<number | null>`case when count(*) = 0 then 0 else sum(${sql.ref(column)}) end`;

export async function findStation(db: Db, viewer: Viewer, id: string): Promise<Station> {
  const row = await selectStations(db, viewer)
    .where(hasId('stations.id', id))
    .executeTakeFirstOrThrow(notFound);
  return presentStation(row, viewer);
}
