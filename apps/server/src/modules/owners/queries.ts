import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listOwnerOptions } from '@evcs/contract/owner-options';
import type { listOwners, Owner } from '@evcs/contract/owners';
import type { Language } from '@evcs/domain/text';
import { type InferResult, sql } from 'kysely';
import {
  allOf,
  contains,
  equals,
  hasId,
  inScope,
  type Where,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { privateOwner } from '@evcs/domain/asset-details';

/** For a query over `stations`. An operator owns its stations that name no other owner. */
export const stationOwnerCode = sql<string>`coalesce(stations.details ->> 'ownerId', stations.operator_id)`;

/** These two are for a query that joins `owners` and `operators`. An operator's own record describes it as an owner. */
export const ownerName = (language: Language) => sql<string | null>`(case owners.code
  when ${privateOwner.code} then ${privateOwner.name[language]}
  when operators.id then coalesce(owners.name, operators.name)
  else owners.name end)`;
export const ownerCreditCode = sql<string | null>`coalesce(
  owners.credit_code, case when owners.code = operators.id then operators.credit_code end)`;

const describeOwners = (db: Db, language: Language) =>
  db
    .selectFrom('owners')
    .innerJoin('operators', 'operators.id', 'owners.operatorId')
    .select(['owners.code', ownerName(language).as('name'), ownerCreditCode.as('creditCode')]);

/** An operator's owners, as lists and exports show them. */
export const findOwnersOf = (db: Db, operatorId: string, language: Language) =>
  describeOwners(db, language).where('owners.operatorId', '=', operatorId).execute();

/** An owner has no place of its own, so a region has the owners of its stations. */
function selectOwners(db: Db, { scope, language }: Viewer, where: Where = {}) {
  const counts = db
    .selectFrom('stations')
    .select(['operatorId', stationOwnerCode.as('ownerCode'), sql<number>`count(*)`.as('stations')])
    .where(inScope('stations', scope, where))
    .where('removedOn', 'is', null)
    .groupBy(['operatorId', 'ownerCode'])
    .as('counts');
  const isByPlace = scope.kind === 'regions' || where.cityCode || where.countyCode;
  return describeOwners(db, language)
    .leftJoin(counts, (join) =>
      join
        .onRef('counts.operatorId', '=', 'owners.operatorId')
        .onRef('counts.ownerCode', '=', 'owners.code'),
    )
    .select([
      'owners.id',
      'owners.version',
      'owners.operatorId',
      'operators.name as operatorName',
      sql<number>`coalesce(counts.stations, 0)`.as('stations'),
    ])
    .where(
      allOf(
        scope.kind === 'operator' ? sql`owners.operator_id = ${scope.operatorId}` : undefined,
        equals('owners.operatorId', where.operatorId),
        isByPlace ? sql`counts.stations > 0` : undefined,
      ),
    );
}

type OwnerRow = InferResult<ReturnType<typeof selectOwners>>[number];

const presentOwner = (row: OwnerRow, { scope }: Viewer): Owner => ({
  ...row,
  id: String(row.id),
  editable: row.code !== privateOwner.code && scope.kind !== 'regions',
});

export const ownerListing = (
  db: Db,
  viewer: Viewer,
  filters: ParsedInputOf<typeof listOwners>,
): Listing<OwnerRow, Owner, 'code' | 'name' | 'stations'> => ({
  rows: selectOwners(db, viewer, filters).where(
    allOf(
      equals('owners.code', filters.owner),
      contains(['owners.code', ownerName(viewer.language), ownerCreditCode], filters.q),
    ),
  ),
  sorts: { code: 'code', name: 'name', stations: 'stations' },
  defaultSort: '-stations',
  tieBreaker: 'id',
  isSummed: true,
  present: (row) => presentOwner(row, viewer),
});

export async function findOwner(db: Db, viewer: Viewer, id: string): Promise<Owner> {
  const row = await selectOwners(db, viewer)
    .where(hasId('owners.id', id))
    .executeTakeFirstOrThrow(notFound);
  return presentOwner(row, viewer);
}

/** A filter goes by code, so a company that two operators name is one option. */
export function findOwnerOptions(
  db: Db,
  viewer: Viewer,
  { q, operatorId, chosen = '' }: ParsedInputOf<typeof listOwnerOptions>,
) {
  return db
    .selectFrom(selectOwners(db, viewer, { operatorId }).as('listed'))
    .select(['code', sql<string | null>`min(name)`.as('name')])
    .where(sql<boolean>`(code = ${chosen} or ${allOf(contains(['code', 'name'], q))})`)
    .groupBy('code')
    .orderBy(sql`code = ${chosen}`, 'desc')
    .orderBy(sql`sum(stations)`, 'desc')
    .orderBy('code')
    .limit(50)
    .execute();
}
