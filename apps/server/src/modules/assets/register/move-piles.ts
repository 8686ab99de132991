import { sql } from 'kysely';
import { isAnyOf, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { PileDraft } from './station-draft.ts';
import type { StoredStation } from './store-stations.ts';

interface PileClaim {
  draft: PileDraft;
  station: StoredStation;
}

/** Marks the piles that their own station's full list leaves out, and unmarks those that it has again. */
async function markUnlisted(tx: Tx, stations: readonly StoredStation[]): Promise<void> {
  const complete = stations.flatMap(({ id, drafts }) => {
    const piles = drafts.findLast(({ listsAllPiles }) => listsAllPiles)?.piles;
    return piles ? [{ id, keys: piles.map(({ code }) => `${id}/${code}`) }] : [];
  });
  if (complete.length === 0) return;
  const ids = complete.map(({ id }) => id);
  await sql`
    update piles set unlisted = not unlisted where ${isAnyOf('stationId', ids)}
      and unlisted = (station_id || '/' || code = any(${complete.flatMap(({ keys }) => keys)}))`.execute(
    tx,
  );
}

const findReleased = (tx: Tx, operatorId: string, codes: Iterable<string>) =>
  tx
    .selectFrom('piles')
    .innerJoin('stations', 'stations.id', 'piles.stationId')
    .select(['piles.id', 'piles.code', 'piles.stationId'])
    .select(sql<string[]>`array(select code from connectors where pile_id = piles.id)`.as('held'))
    .where('piles.operatorId', '=', operatorId)
    .where(isAnyOf('piles.code', codes))
    .where(sql<boolean>`(unlisted or piles.removed_on is not null or missing_since is not null)`)
    .execute();

/**
 * Moves a pile, with its connectors, to the station that now lists it, once its own station has let it
 * go: that one no longer lists it or is missing, or the pile is removed. Returns both stations of each move.
 */
export async function movePiles(
  tx: Tx,
  operatorId: string,
  stations: readonly StoredStation[],
  claims: readonly PileClaim[],
): Promise<number[]> {
  await markUnlisted(tx, stations);
  if (claims.length === 0) return [];
  const claimsOf = Map.groupBy(claims, ({ draft }) => draft.code);
  const released = await findReleased(tx, operatorId, claimsOf.keys());
  const moves = released.flatMap(({ id, code, stationId: from, held }) => {
    const rivals = claimsOf.get(code) ?? [];
    if (rivals.some(({ station }) => station.id === from)) return [];
    // Some operators number each station's piles from 1, so it takes a connector to tell that it is the same.
    const heir = rivals.find(
      ({ draft }) => held.length === 0 || draft.connectors.some((own) => held.includes(own.code)),
    );
    return heir ? [{ id, from, to: heir.station.id }] : [];
  });
  if (moves.length === 0) return [];

  for (const { id, to } of moves) {
    await sql`
      update connectors set station_id = ${to}, removed_on = nullif(connectors.removed_on, piles.removed_on)
      from piles where piles.id = ${id} and pile_id = piles.id`.execute(tx);
  }
  await updateMany(
    tx,
    'piles',
    ['id'],
    moves.map(({ id, to }) => ({ id, stationId: to, unlisted: false, removedOn: null })),
  );
  return moves.flatMap(({ from, to }) => [from, to]);
}
