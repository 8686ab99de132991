import {
  type AssetChange,
  assetChangeLabels,
  type listAssetChanges,
} from '@evcs/contract/asset-history';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import { toKw } from '@evcs/domain/energy';
import {
  type Enumeration,
  equipmentType,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';
import {
  type AssetKind,
  assetKindLabels,
  type ChangeEvent,
  changeEventLabels,
  changeFieldLabels,
  changeSourceLabels,
  changeStateLabels,
  serviceStateLabels,
} from '@evcs/domain/register';
import type { Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { mapValues } from 'es-toolkit';
import { type InferResult, sql } from 'kysely';
import {
  allOf,
  contains,
  dayWithin,
  equals,
  hasId,
  inScope,
} from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { sheetOf, whereColumns } from '../../../platform/export/sheet.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import { notFound } from '../../../platform/refusal.ts';
import { namedPlace, nameOfRegion, type Viewer } from '../../../platform/viewer.ts';
import type { ChangedValues } from '../tables.ts';
import { isCorrectable } from './correct-change.ts';
import { scrapped } from './periods.ts';

type Filters = Partial<ParsedInputOf<typeof listAssetChanges>>;

const formerPlace = sql`(select operator_id, former_city_code as city_code, former_county_code as county_code)`;

/** A move concerns both the place that it left and the place that it reached. */
const concerns = (
  scope: Scope,
  where: Filters = {},
) => sql<boolean>`(${inScope('assetChanges', scope, where)}
  or (event = 'moved' and exists (select from ${formerPlace} former where ${inScope('former', scope, where)})))`;

function matchChanges(db: Db, scope: Scope, filters: Filters) {
  const { station, pile, connector, q } = filters;
  const isOwn = (kind: AssetKind, id: string) =>
    sql<boolean>`(kind = ${kind} and ${hasId('assetId', id)})`;
  // An asset's own history is whole. Elsewhere, what changed together with its parent is left out.
  const own = connector ? isOwn('connectors', connector) : pile ? isOwn('piles', pile) : sql`false`;
  return db.selectFrom('assetChanges').where(
    allOf(
      concerns(scope, filters),
      sql`(not with_parent or ${own})`,
      // An asset that was registered while not in service is listed only when it opens.
      station || pile || connector ? undefined : sql`not (field = 'added' and event = 'other')`,
      station
        ? sql`(${hasId('stationId', station)} or ${hasId('formerStationId', station)})`
        : undefined,
      pile ? hasId('pileId', pile) : undefined,
      connector ? isOwn('connectors', connector) : undefined,
      dayWithin('day', filters),
      equals('event', filters.event),
      equals('kind', filters.kind),
      equals('state', filters.state),
      q
        ? sql`station_id in (select id from stations where ${contains(['name', 'code'], q)})`
        : undefined,
    ),
  );
}

/** A station that is now beyond the reader's scope is named only by its place. */
const stationName = (column: string, scope: Scope) =>
  sql<
    string | null
  >`(select name from stations where id = ${sql.ref(column)} and ${inScope('stations', scope)})`;

const selectChanges = (db: Db, scope: Scope, filters: Filters) =>
  matchChanges(db, scope, filters)
    .selectAll()
    .select([
      sql<string>`(select name from operators where id = operator_id)`.as('operatorName'),
      stationName('assetChanges.stationId', scope).as('stationName'),
      stationName('assetChanges.formerStationId', scope).as('formerStationName'),
      sql<string | null>`case kind
        when 'piles' then (select code from piles where id = asset_id)
        when 'connectors' then (select code from connectors where id = asset_id) end`.as('code'),
    ]);

type ChangeRow = InferResult<ReturnType<typeof selectChanges>>[number];

const listed = { zh: '在册', en: 'Listed' };

function placeName({ cityCode, countyCode }: ChangedValues, language: Language): string | null {
  const codes = new Set([cityCode, countyCode].filter((code) => typeof code === 'string'));
  return [...codes].map((code) => nameOfRegion(code, language)).join(' · ') || null;
}

function inWords(
  { kind, field }: ChangeRow,
  values: ChangedValues | null,
  language: Language,
): string | null {
  if (!values) return null;
  const named = (codes: Enumeration, code: number | null = null) =>
    ifKnown(code, (known) => codes.label(known)[language]);
  switch (field) {
    case 'place':
      return placeName(values, language);
    case 'type':
      return named(kind === 'stations' ? stationType : equipmentType, values.type);
    case 'siteKind':
      return named(siteKind, values.siteKind);
    case 'status':
      return values.status === scrapped
        ? serviceStateLabels.scrapped.label[language]
        : named(stationStatus, values.status);
    case 'presence':
      return (values.ended ? serviceStateLabels[values.ended].label : listed)[language];
    case 'added':
    case 'power':
      return ifKnown(values.ratedW ?? null, (watts) => `${toKw(watts)} kW`);
    default:
      return (values.ownerId ?? values.declaredPiles ?? values.inServiceOn)?.toString() ?? null;
  }
}

function presentChange(row: ChangeRow, { language, permissions }: Viewer): AssetChange {
  const station = row.stationName ?? placeName(row, language) ?? '';
  const former = { cityCode: row.formerCityCode, countyCode: row.formerCountyCode };
  const isMove = row.field === 'station';
  return {
    ...row,
    id: String(row.id),
    asset: { id: String(row.assetId), name: row.code ?? station },
    station: { id: String(row.stationId), name: station },
    ...namedPlace(row, language),
    before: isMove
      ? (row.formerStationName ?? placeName(former, language))
      : inWords(row, row.before, language),
    after: isMove ? station : inWords(row, row.after, language),
    receivedAt: toIso(row.receivedAt),
    correctableUntil: isCorrectable(row) ? row.arrivedFor : null,
    decidedBy: permissions.includes('station:manage') ? row.decidedBy : null,
    decidedAt: ifKnown(row.decidedAt, toIso),
  };
}

export const changeListing = (
  db: Db,
  viewer: Viewer,
  filters: Filters,
): Listing<ChangeRow, AssetChange, 'day'> => ({
  rows: selectChanges(db, viewer.scope, filters),
  sorts: { day: 'day' },
  defaultSort: '-day',
  tieBreaker: 'id',
  isKeyed: true,
  present: (row) => presentChange(row, viewer),
});

export async function countEvents(
  db: Db,
  scope: Scope,
  filters: Filters,
): Promise<Record<ChangeEvent, number>> {
  const rows = await matchChanges(db, scope, filters)
    .select(['event', sql<number>`count(*)`.as('count')])
    .groupBy('event')
    .execute();
  return mapValues(
    changeEventLabels,
    (_, event) => rows.find((row) => row.event === event)?.count ?? 0,
  );
}

export const requireChange = (db: Db, scope: Scope, id: string): Promise<Row<'assetChanges'>> =>
  db
    .selectFrom('assetChanges')
    .selectAll()
    .where(hasId('id', id))
    .where(concerns(scope))
    .executeTakeFirstOrThrow(notFound);

export const changeSheet = sheetOf<AssetChange>(
  { zh: '设施变更', en: 'Asset changes' },
  (column) => [
    column.text(assetChangeLabels.day, (row) => row.day),
    column.text(
      assetChangeLabels.event,
      (row, language) => changeEventLabels[row.event].label[language],
    ),
    column.text(assetChangeLabels.kind, (row, language) => assetKindLabels[row.kind][language]),
    column.text(assetChangeLabels.asset, (row) => row.asset.name),
    column.text(labels.station, (row) => row.station.name),
    ...whereColumns,
    column.text(assetChangeLabels.field, (row, language) => changeFieldLabels[row.field][language]),
    column.text(assetChangeLabels.before, (row) => row.before),
    column.text(assetChangeLabels.after, (row) => row.after),
    column.text(
      assetChangeLabels.source,
      (row, language) => changeSourceLabels[row.source][language],
    ),
    column.time(assetChangeLabels.receivedAt, (row) => row.receivedAt),
    column.text(labels.state, (row, language) => changeStateLabels[row.state].label[language]),
    column.text(labels.reason, (row) => row.reason),
  ],
);
