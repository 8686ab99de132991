import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { hasCodes } from '../../../platform/db/owned.ts';
import type { PileDraft } from './station-draft.ts';
import type { StoredStation } from './store-stations.ts';

export interface PileClaim {
  draft: PileDraft;
  station: StoredStation;
}

/**
 * Marks the piles that their own station's full list leaves out. One that it lists again loses its mark and
 * returns from retirement. Returns the stations to which one returned.
 */
export async function markUnlistedPiles(
  tx: Tx,
  stations: readonly StoredStation[],
): Promise<number[]> {
  const complete = stations.flatMap(({ id, drafts }) => {
    const piles = drafts.findLast(({ listsAllPiles }) => listsAllPiles)?.piles;
    return piles ? [{ id, codes: piles.map(({ code }) => code) }] : [];
  });
  if (complete.length === 0) return [];
  await sql`
    delete from pile_claims claim using piles
    where piles.id = pile_id and ${isAnyOf(
      'claim.stationId',
      complete.map(({ id }) => id),
    )}
      and claim.station_id || '/' || code <> all(${keysOf(complete)})`.execute(tx);
  return markUnlisted(tx, 'piles', 'stationId', complete);
}

type List = { id: number; codes: string[] };

const keysOf = (lists: readonly List[]): string[] =>
  lists.flatMap(({ id, codes }) => codes.map((code) => `${id}/${code}`));

/** Each list is the whole of what one parent holds. */
export async function markUnlisted(
  tx: Tx,
  table: 'piles' | 'connectors',
  parent: string,
  lists: readonly List[],
): Promise<number[]> {
  if (lists.length === 0) return [];
  const isListed = sql`(${sql.ref(parent)} || '/' || code = any(${keysOf(lists)}))`;
  const { rows } = await sql<{ stationId: number; hasReturned: boolean }>`
    update ${sql.table(table)} stored set unlisted = not unlisted, retired_on = case when unlisted then null else retired_on end
    where ${isAnyOf(
      parent,
      lists.map(({ id }) => id),
    )} and unlisted = ${isListed}
    returning station_id, service = 'retired' as has_returned`.execute(tx);
  return rows.filter(({ hasReturned }) => hasReturned).map(({ stationId }) => stationId);
}

/** Its station no longer lists it or is missing, or staff removed the pile. */
const isReleased = sql<boolean>`(unlisted or piles.removed_on is not null or stations.missing_since is not null)`;

/** The claims that were made earlier, on piles that their stations have let go of since. */
export async function findWaitingClaims(tx: Tx, operatorId: string): Promise<PileClaim[]> {
  const rows = await tx
    .selectFrom('pileClaims')
    .innerJoin('piles', 'piles.id', 'pileId')
    .innerJoin('stations', 'stations.id', 'piles.stationId')
    .innerJoin('stations as claimant', 'claimant.id', 'pileClaims.stationId')
    .select([
      'draft',
      'claimant.id',
      'claimant.code',
      'claimant.name',
      'claimant.cityCode',
      'claimant.countyCode',
    ])
    .where('piles.operatorId', '=', operatorId)
    .where('claimant.missingSince', 'is', null)
    .where('claimant.removedOn', 'is', null)
    .where(isReleased)
    .execute();
  const unchanged = {
    result: 'unchanged',
    hasNewName: false,
    isOpening: false,
    storedDate: null,
  } as const;
  return rows.map(({ draft, ...station }) => ({
    draft,
    station: { ...station, ...unchanged, drafts: [], warnings: [] },
  }));
}

/**
 * Moves a pile, with its connectors, to the station that now lists it, once its own station has let it
 * go. Until then the claim is kept. Returns both stations of each move.
 */
export async function movePiles(
  tx: Tx,
  operatorId: string,
  claims: readonly PileClaim[],
): Promise<number[]> {
  if (claims.length === 0) return [];
  const claimsOf = Map.groupBy(claims, ({ draft }) => draft.code);
  const piles = await tx
    .selectFrom('piles')
    .innerJoin('stations', 'stations.id', 'piles.stationId')
    .select(['piles.id', 'piles.code', 'piles.stationId', isReleased.as('isReleased')])
    .where(hasCodes('piles', operatorId, claimsOf.keys()))
    .execute();

  const movedBetween: number[] = [];
  for (const { id, code, stationId: from, isReleased: mayMove } of piles) {
    const own = claimsOf.get(code) ?? [];
    const rivals = own.filter(({ station }) => station.id !== from);
    if (rivals.length === 0) continue;
    const held = await tx
      .selectFrom('connectors')
      .select('code')
      .where('pileId', '=', id)
      .execute();
    // Some operators number each station's piles from 1, so it takes a connector to tell that it is the same.
    const heir = rivals.find(
      ({ draft }) =>
        held.length === 0 ||
        draft.connectors.some((each) => held.some((kept) => kept.code === each.code)),
    );
    if (!heir) continue;
    const to = heir.station.id;
    await tx.deleteFrom('pileClaims').where('pileId', '=', id).execute();
    if (!mayMove || rivals.length < own.length) {
      await tx
        .insertInto('pileClaims')
        .values({ pileId: id, stationId: to, draft: heir.draft })
        .execute();
      continue;
    }
    await sql`
      update connectors set station_id = ${to}, removed_on = nullif(connectors.removed_on, piles.removed_on)
      from piles where piles.id = ${id} and pile_id = piles.id`.execute(tx);
    await tx
      .updateTable('piles')
      .set({ stationId: to, unlisted: false, retiredOn: null, removedOn: null })
      .where('id', '=', id)
      .execute();
    movedBetween.push(from, to);
  }
  return movedBetween;
}
