import type { AssetKind } from '@evcs/domain/register';
import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { isAnyOf, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { conflict } from '../../../platform/refusal.ts';
import type { FoundAsset } from '../find-asset.ts';

/** Marks everything inside a removed asset as removed, including what arrives later. */
export async function inheritRemoval(tx: Tx, stationIds: ReadonlySet<number>): Promise<void> {
  if (stationIds.size === 0) return;
  for (const [table, parents, key] of [
    ['piles', 'stations', 'station_id'],
    ['connectors', 'piles', 'pile_id'],
  ] as const) {
    await sql`
      update ${sql.table(table)} own set removed_on = parent.removed_on from ${sql.table(parents)} parent
      where parent.id = own.${sql.ref(key)} and ${isAnyOf('own.stationId', stationIds)}
        and parent.removed_on is not null and own.removed_on is null`.execute(tx);
  }
}

export async function removeAsset(
  tx: Tx,
  kind: AssetKind,
  asset: FoundAsset,
  now: Date,
): Promise<void> {
  if (asset.removedOn) return;
  const stationIds = new Set([asset.stationId]);
  await tx
    .updateTable(kind)
    .set({ removedOn: dayOf(now) })
    .where('id', '=', asset.id)
    .execute();
  await inheritRemoval(tx, stationIds);
}

/** Each table of what an asset holds, with the column that points to it. */
const contents = {
  stations: [
    ['piles', 'station_id'],
    ['connectors', 'station_id'],
  ],
  piles: [['connectors', 'pile_id']],
  connectors: [],
} as const;

/** Restores an asset, together with whatever was removed from it on the same day. */
export async function restoreAsset(tx: Tx, kind: AssetKind, asset: FoundAsset): Promise<void> {
  if (asset.parentRemovedOn) {
    throw conflict({
      zh: '其所属的充电站或充电桩已删除，请先恢复',
      en: 'Its station or pile is removed; restore that first',
    });
  }
  for (const [table, key] of [[kind, 'id'] as const, ...contents[kind]]) {
    await sql`
      update ${sql.table(table)} set removed_on = null
      where ${sql.ref(key)} = ${asset.id} and removed_on = ${asset.removedOn}`.execute(tx);
  }
}

/** Sets what belongs to the platform, which no feed or file overwrites. */
export async function setStationFlags(
  tx: Tx,
  id: number,
  verdict: { stars: number | null } | { frozen: boolean } | { typedTownshipCode: string | null },
): Promise<void> {
  await tx.updateTable('stations').set(verdict).where('id', '=', id).execute();
}

export const setStationStars = (tx: Tx, stations: { id: number; stars: number }[]): Promise<void> =>
  updateMany(tx, 'stations', ['id'], stations);
