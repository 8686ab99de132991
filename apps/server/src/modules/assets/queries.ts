import type { listStations, Station } from '@evcs/contract/assets';
import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { toKw } from '@evcs/domain/energy';
import { linkMode, stationStatus } from '@evcs/domain/enums';
import { dayOf, toIso } from '@evcs/domain/time';
import { type InferResult, type NotNull, type Selectable, sql } from 'kysely';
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
import type { Scope } from '@evcs/domain/scope';
import type { Tables } from '../../platform/db/tables.ts';

/**
 * The stations that were in service on a day, as the statistics count them. One that has since moved out of the
 * scope keeps its present address and details to itself.
 */
function stationsOn(day: string, scope: Scope, equipmentType: number | undefined) {
  const ifInScope = (column: string) =>
    sql`case when ${inScope('stations', scope)} then ${sql.ref(column)} end`;
  const counted = sql.ref(equipmentType === undefined ? 'stations' : 'equippedStations');
  return sql<Selectable<Tables['stations']>>`(
    select id, version, code, name, stations.operator_id, status, stars, in_service_on, missing_since, updated_at, removed_on,
      ${ifInScope('address')} as address, ${ifInScope('lng')} as lng, ${ifInScope('lat')} as lat,
      ${ifInScope('townshipCode')} as township_code, ${ifInScope('typedTownshipCode')} as typed_township_code,
      coalesce(${ifInScope('details')}, '{}') || jsonb_build_object('ownerId', stood.owner_id) as details,
      stood.city_code, stood.county_code, stood.station_type as type, stood.site_kind, 'inService' as service,
      nullif(stood.piles, 0) as pile_count, stood.piles - stood.declared as listed_piles, nullif(stood.declared, 0) as declared_piles,
      nullif(stood.connectors, 0) as connector_count, nullif(stood.rated_w, 0) as rated_w
    from stations join (
      select station_id, city_code, county_code, station_type, site_kind, owner_id, sum(piles) as piles,
        sum(declared_piles) as declared, sum(connectors) as connectors, sum(rated_w)::bigint as rated_w
      from station_asset_sums sums where ${allOf(sql`day <= ${day}::date`, equals('sums.equipmentType', equipmentType))}
      group by 1, 2, 3, 4, 5, 6 having sum(${counted}) > 0
    ) stood on station_id = id)`;
}

type AsCounted = Pick<StationFilters, 'inServiceAt' | 'equipmentType'>;

const isAsCounted = ({ inServiceAt, equipmentType }: AsCounted) =>
  inServiceAt !== undefined || equipmentType !== undefined;

function stationSource(scope: Scope, now: Date, filters: AsCounted) {
  const { inServiceAt = dayOf(now), equipmentType } = filters;
  const day = inServiceAt < dayOf(now) ? inServiceAt : dayOf(now);
  const source = isAsCounted(filters)
    ? stationsOn(day, scope, equipmentType)
    : sql<Selectable<Tables['stations']>>`stations`;
  return source.as('stations');
}

const selectStations = (db: Db, { scope, language }: Viewer, now: Date, filters: AsCounted = {}) =>
  db
    .selectFrom(stationSource(scope, now, filters))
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
  townshipCode: row.typedTownshipCode ?? row.townshipCode,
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
  selectStations(db, viewer, now, filters).where(
    allOf(
      inScope('stations', viewer.scope, filters),
      contains(['stations.name', 'stations.code'], filters.q),
      dayWithin('stations.inServiceOn', filters),
      filters.owner ? sql`${stationOwnerCode} = ${filters.owner}` : undefined,
      equals('stations.type', filters.type),
      equals('stations.status', filters.status),
      equals('stations.service', filters.service),
      isAsCounted(filters) ||
        filters.status === stationStatus.code.removed ||
        filters.service === 'removed'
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
