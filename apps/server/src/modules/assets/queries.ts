import type { listStations, Station } from '@evcs/contract/assets';
import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { toKw } from '@evcs/domain/energy';
import { linkMode, stationStatus } from '@evcs/domain/enums';
import { toIso } from '@evcs/domain/time';
import { type InferResult, type NotNull, sql } from 'kysely';
import {
  allOf,
  contains,
  dayWithin,
  equals,
  hasId,
  inScope,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';
import { ownerCreditCode, ownerName, stationOwnerCode } from '../owners/index.ts';
import { idleConnectors } from './states/live-sql.ts';

const selectStations = (db: Db, { scope, language }: Viewer, now: Date) =>
  db
    .selectFrom('stations')
    .leftJoin('operators', 'operators.id', 'stations.operatorId')
    .leftJoin('owners', (join) =>
      join
        .onRef('owners.operatorId', '=', 'stations.operatorId')
        .on('owners.code', '=', stationOwnerCode),
    )
    .selectAll('stations')
    .select([
      'operators.name as operatorName',
      'operators.linkMode',
      ownerName(language).as('ownerName'),
      ownerCreditCode.as('ownerCreditCode'),
      sql<string | null>`(
        select name from owners hosted
        where hosted.operator_id = stations.operator_id and hosted.code = stations.details ->> 'hostedOperatorId'
      )`.as('hostedOperatorName'),
      idleConnectors(now).as('idleConnectors'),
    ])
    .$narrowType<{ operatorName: NotNull; linkMode: NotNull }>()
    .where(inScope('stations', scope));

type StationRow = InferResult<ReturnType<typeof selectStations>>[number];

export const presentStation = (row: StationRow, { language }: Viewer): Station => ({
  id: String(row.id),
  version: row.version,
  stationId: row.code,
  name: row.name,
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  ownerCode: row.details.ownerId ?? row.operatorId,
  ownerName: row.ownerName,
  ownerCreditCode: row.ownerCreditCode,
  ...namedPlace(row, language),
  townshipCode: row.townshipCode,
  uniqueId: row.details.uniqueId ?? null,
  gridAccount: row.details.gridAccount ?? null,
  capacityKva: row.details.capacityKva ?? null,
  address: row.address,
  lng: row.lng,
  lat: row.lat,
  type: row.type,
  status: row.status,
  service: row.service,
  siteKind: row.siteKind,
  stars: row.stars,
  inServiceOn: row.inServiceOn,
  pileCount: row.pileCount,
  pilesDeclared: row.listedPiles === 0 && row.declaredPiles !== null,
  connectorCount: row.connectorCount,
  ratedKw: ifKnown(row.ratedW, toKw),
  idleConnectors: row.idleConnectors,
  missingSince: ifKnown(row.missingSince, toIso),
  editable: row.linkMode === linkMode.code.file && row.removedOn === null,
  updatedAt: toIso(row.updatedAt),
});

type StationFilters = ParsedInputOf<typeof listStations>;
type StationSort = Exclude<NonNullable<StationFilters['sort']>, `-${string}`>;

const matchStations = (db: Db, viewer: Viewer, filters: StationFilters, now: Date) =>
  selectStations(db, viewer, now).where(
    allOf(
      inScope('stations', viewer.scope, filters),
      contains(['stations.name', 'stations.code'], filters.q),
      dayWithin('stations.inServiceOn', filters),
      filters.owner ? sql`${stationOwnerCode} = ${filters.owner}` : undefined,
      equals('stations.type', filters.type),
      equals('stations.status', filters.status),
      equals('stations.service', filters.service),
      filters.status === stationStatus.code.removed || filters.service === 'removed'
        ? undefined
        : sql`stations.removed_on is null`,
      filters.missing && sql`(stations.missing_since is not null) = ${filters.missing === 'yes'}`,
      equals('stations.siteKind', filters.siteKind),
    ),
  );

export const stationListing = (
  db: Db,
  viewer: Viewer,
  filters: StationFilters,
  now: Date,
): Listing<StationRow, Station, StationSort> => ({
  rows: matchStations(db, viewer, filters, now),
  sorts: {
    name: 'name',
    stationId: 'code',
    inServiceOn: 'inServiceOn',
    pileCount: 'pileCount',
    connectorCount: 'connectorCount',
    ratedKw: 'ratedW',
    stars: 'stars',
  },
  defaultSort: '-inServiceOn',
  tieBreaker: 'id',
  isKeyed: true,
  present: (row) => presentStation(row, viewer),
});

const inService = sql`filter (where service = 'inService')`;

export async function sumStations(
  db: Db,
  viewer: Viewer,
  filters: StationFilters,
  now: Date,
): Promise<OutputOf<typeof listStations>['totals']> {
  const { ratedW, ...counts } = await matchStations(db, viewer, filters, now)
    .clearSelect()
    .select([
      sql<number>`count(*) ${inService}`.as('stations'),
      sql<number>`count(*) filter (where service <> 'inService')`.as('notInService'),
      sumOrUnknown('pileCount').as('piles'),
      sql<number>`coalesce(sum(declared_piles) filter (where listed_piles = 0 and service = 'inService'), 0)`.as(
        'declaredPiles',
      ),
      sumOrUnknown('connectorCount').as('connectors'),
      sumOrUnknown('ratedW').as('ratedW'),
    ])
    .executeTakeFirstOrThrow();
  return { ...counts, ratedKw: ifKnown(ratedW, toKw) };
}

/** The sum is zero over no stations, and null when none of the stations has the value. */
const sumOrUnknown = (column: string) =>
  sql<
    number | null
  >`case when count(*) ${inService} = 0 then 0 else sum(${sql.ref(column)}) ${inService} end`;

export const findStation = (db: Db, viewer: Viewer, id: string, now: Date): Promise<StationRow> =>
  selectStations(db, viewer, now).where(hasId('stations.id', id)).executeTakeFirstOrThrow(notFound);
