import type { AssetKind } from '@evcs/domain/register';
import { pick } from 'es-toolkit';
import { sql } from 'kysely';
import { isAnyOf, records, refs } from '../../../platform/db/bulk.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { datedKeys, type DatedValues, type Period, type Span } from './periods.ts';

const periodTables = {
  stations: 'stationPeriods',
  piles: 'pilePeriods',
  connectors: 'connectorPeriods',
} as const;

/** Each asset's periods, the earliest first. */
export async function loadPeriods(
  db: Db,
  kind: AssetKind,
  ids: readonly number[],
): Promise<Map<number, Period[]>> {
  if (ids.length === 0) return new Map();
  const { rows } = await sql<Span & DatedValues & { assetId: number }>`
    select * from ${sql.table(periodTables[kind])} where ${isAnyOf('assetId', ids)} order by asset_id, since`.execute(
    db,
  );
  const byAsset = Map.groupBy(rows, ({ assetId }) => assetId);
  return new Map(
    [...byAsset].map(([id, own]) => [
      id,
      own.map((row) => ({
        since: row.since,
        until: row.until,
        values: pick(row, datedKeys[kind]),
      })),
    ]),
  );
}

/** Replaces all the periods of these assets. The caller holds the operator's lock. */
export async function storePeriods(
  tx: Tx,
  kind: AssetKind,
  periods: ReadonlyMap<number, Period[]>,
): Promise<void> {
  if (periods.size === 0) return;
  const table = periodTables[kind];
  const rows = [...periods].flatMap(([assetId, own]) =>
    own.map(({ values, ...span }) => ({ assetId, ...span, ...values })),
  );
  const columns = refs(['assetId', 'since', 'until', ...datedKeys[kind]]);
  await tx.deleteFrom(table).where(isAnyOf('assetId', periods.keys())).execute();
  await sql`insert into ${sql.table(table)} (${columns}) select ${columns} from ${records(table, rows)}`.execute(
    tx,
  );
}

/**
 * These stations, and every other that a pile of theirs came from or went to. A pile's values count at each
 * of its stations, and it is counted as added at whichever of them first had it in service.
 */
export async function withLinkedStations(
  db: Db,
  stationIds: Iterable<number>,
): Promise<Set<number>> {
  const ids = [...stationIds];
  if (ids.length === 0) return new Set();
  const { rows } = await sql<{ stationId: number }>`
    select distinct other.station_id from pile_periods own join pile_periods other using (asset_id)
    where ${isAnyOf('own.stationId', ids)}`.execute(db);
  return new Set([...ids, ...rows.map(({ stationId }) => stationId)]);
}
