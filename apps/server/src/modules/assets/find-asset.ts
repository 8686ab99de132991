import type { AssetKind } from '@evcs/domain/register';
import type { Scope } from '@evcs/domain/scope';
import { sql } from 'kysely';
import { hasId, inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { notFound } from '../../platform/refusal.ts';

/** An asset of any kind, and where it stands. */
export interface FoundAsset {
  id: number;
  version: number;
  code: string;
  inServiceOn: string;
  removedOn: string | null;
  /** Empty for a station. */
  parentCode: string;
  parentRemovedOn: string | null;
  operatorId: string;
  stationId: number;
  stationCode: string;
  cityCode: string | null;
  countyCode: string | null;
}

const lineage = {
  stations: sql`stations own join stations on stations.id = own.id left join stations parent on false`,
  piles: sql`piles own join stations on stations.id = own.station_id join stations parent on parent.id = own.station_id`,
  connectors: sql`connectors own join stations on stations.id = own.station_id join piles parent on parent.id = own.pile_id`,
};

export async function findAsset(
  db: Db,
  scope: Scope,
  kind: AssetKind,
  id: string,
): Promise<FoundAsset> {
  const { rows } = await sql<FoundAsset>`
    select own.id, own.version, own.code, own.in_service_on, own.removed_on, own.operator_id,
      coalesce(parent.code, '') as parent_code, parent.removed_on as parent_removed_on,
      stations.id as station_id, stations.code as station_code, stations.city_code, stations.county_code
    from ${lineage[kind]} where ${hasId('own.id', id)} and ${inScope('stations', scope)}`.execute(
    db,
  );
  if (!rows[0]) throw notFound();
  return rows[0];
}

export async function idOfCode(
  db: Db,
  kind: AssetKind,
  operatorId: string,
  code: string,
): Promise<number | undefined> {
  const row = await db
    .selectFrom(kind)
    .select('id')
    .where('operatorId', '=', operatorId)
    .where('code', '=', code)
    .executeTakeFirst();
  return row?.id;
}
