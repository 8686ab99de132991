import { isDeepStrictEqual } from 'node:util';
import { assetKinds } from '@evcs/domain/register';
import type { Scope } from '@evcs/domain/scope';
import { dayOf } from '@evcs/domain/time';
import { mapValues } from 'es-toolkit';
import { type RawBuilder, sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { operatorInScope } from '../../operators/index.ts';
import type { AssetIds } from '../tables.ts';

/**
 * After a complete pull, marks the stations that the pull lacked, and returns the codes of those newly
 * marked. A station loses its mark when the feed sends it again.
 */
export async function markMissing(
  tx: Tx,
  operatorId: string,
  seenCodes: Iterable<string>,
  now: Date,
): Promise<string[]> {
  const marked = await tx
    .updateTable('stations')
    .set({ missingSince: now })
    .where('operatorId', '=', operatorId)
    .where('missingSince', 'is', null)
    .where('removedOn', 'is', null)
    .where((eb) => eb.not(isAnyOf('code', seenCodes)))
    .returning('code')
    .execute();
  return marked.map(({ code }) => code);
}

/** What a complete pull listed. A station or pile that gave no list of its contents is not among the keys. */
export interface PulledList {
  stationCodes: Set<string>;
  pilesOfStation: Map<string, Set<string>>;
  connectorsOfPile: Map<string, Set<string>>;
}

const isPresent = sql<boolean>`service not in ('retired', 'removed')`;

/** The marked assets that the pull really omitted, since a push during the pull can also have left a mark. */
export async function findOmitted(db: Db, operatorId: string, list: PulledList): Promise<AssetIds> {
  async function omittedFrom(
    table: string,
    parents: string,
    key: string,
    lists: Map<string, Set<string>>,
  ) {
    const { rows } = await sql<{ id: number; code: string; parent: string }>`
      select id, code, (select code from ${sql.table(parents)} where id = own.${sql.ref(key)}) as parent
      from ${sql.table(table)} own where operator_id = ${operatorId} and unlisted and ${isPresent}`.execute(
      db,
    );
    return rows
      .filter(({ code, parent }) => lists.get(parent)?.has(code) === false)
      .map(({ id }) => id);
  }
  const stations = await db
    .selectFrom('stations')
    .select('id')
    .where('operatorId', '=', operatorId)
    .where('missingSince', 'is not', null)
    .where(isPresent)
    .execute();
  return {
    stations: stations.map(({ id }) => id),
    piles: await omittedFrom('piles', 'stations', 'station_id', list.pilesOfStation),
    connectors: await omittedFrom('connectors', 'piles', 'pile_id', list.connectorsOfPile),
  };
}

/** How much of an operator's assets would be retired, counting what is inside the omitted ones. */
async function countLoss(db: Db, operatorId: string, { stations, piles, connectors }: AssetIds) {
  const count = (table: string, which: RawBuilder<unknown> = sql`true`) =>
    sql<number>`(select count(*) from ${sql.table(table)} where operator_id = ${operatorId} and ${isPresent} and ${which})`;
  const atLostStation = isAnyOf('stationId', stations);
  return db
    .selectNoFrom([
      count('stations').as('allStations'),
      count('connectors').as('allConnectors'),
      count('piles', sql`(${atLostStation} or ${isAnyOf('id', piles)})`).as('piles'),
      count(
        'connectors',
        sql`(${atLostStation} or ${isAnyOf('pileId', piles)} or ${isAnyOf('id', connectors)})`,
      ).as('connectors'),
    ])
    .executeTakeFirstOrThrow();
}

/** A pull may retire this many connectors, or a fifth of them, whichever is more, but never all. */
const mostWithoutAsking = 20;

/**
 * Decides whether a pull omitted too much to be believed, and if so stores the question. It replaces any
 * earlier question, and `isNew` says that it differs from that one.
 */
export async function askIfTooMuch(tx: Tx, operatorId: string, omitted: AssetIds, now: Date) {
  const { allStations, ...loss } = await countLoss(tx, operatorId, omitted);
  const { connectors, allConnectors } = loss;
  const stations = omitted.stations.length;
  const isTooMuch =
    (connectors > 0 && connectors === allConnectors) ||
    (stations > 0 && stations === allStations) ||
    (connectors > mostWithoutAsking && connectors * 5 > allConnectors);

  const earlier = await tx
    .selectFrom('retirements')
    .selectAll()
    .where('operatorId', '=', operatorId)
    .executeTakeFirst();
  const sorted = mapValues(omitted, (ids) => ids.toSorted((a, b) => a - b));
  if (isTooMuch && earlier && isDeepStrictEqual(earlier.omitted, sorted))
    return { ...earlier, isNew: false };
  await tx.deleteFrom('retirements').where('operatorId', '=', operatorId).execute();
  if (!isTooMuch) return undefined;
  const question = { operatorId, askedAt: now, omitted: sorted, stations, ...loss };
  await tx.insertInto('retirements').values(question).execute();
  return { ...question, isNew: true };
}

/** Retires, from today, those of these assets that are still marked. Returns their stations. */
export async function retire(tx: Tx, omitted: AssetIds, now: Date): Promise<number[]> {
  const stationIds: number[] = [];
  for (const kind of assetKinds) {
    const isStation = kind === 'stations';
    const { rows } = await sql<{ stationId: number }>`
      update ${sql.table(kind)} set retired_on = ${dayOf(now)}
      where ${isAnyOf('id', omitted[kind])} and retired_on is null and ${isStation ? sql`missing_since is not null` : sql`unlisted`}
      returning ${sql.ref(isStation ? 'id' : 'stationId')} as station_id`.execute(tx);
    stationIds.push(...rows.map(({ stationId }) => stationId));
  }
  return stationIds;
}

/** A question concerns an operator's assets in every region, so an account with regions sees none. */
export const selectRetirements = (db: Db, scope: Scope) =>
  db
    .selectFrom('retirements')
    .innerJoin('operators', 'operators.id', 'operatorId')
    .selectAll('retirements')
    .select('operators.name as operatorName')
    .where(scope.kind === 'regions' ? sql<boolean>`false` : operatorInScope(scope))
    .orderBy('askedAt');

export const closeRetirement = (tx: Tx, id: number) =>
  tx.deleteFrom('retirements').where('id', '=', id).execute();
