import type { AssetKind } from '@evcs/domain/register';
import { sql } from 'kysely';
import { isAnyOf, refs } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import { givenCodes } from '../../platform/db/owned.ts';

/** An operator's own ids, as one of its messages gives them. */
export interface AssetCodes {
  stationCode?: string;
  pileCode?: string;
  connectorCode?: string;
}

interface Equipment {
  id: number;
  code: string;
  stationId: number;
}

/**
 * Loads the assets that these ids name, and gives a function that matches each set of ids. Some
 * operators reuse an id on every station or pile, so equipment that stands elsewhere does not match.
 */
export async function loadAssetMatcher(db: Db, operatorId: string, named: readonly AssetCodes[]) {
  async function find<Asset>(table: AssetKind, key: keyof AssetCodes, columns: string[]) {
    const codes = named.flatMap(({ [key]: code }) => (code ? { operatorId, code } : []));
    const { rows } = await sql<Asset>`
      select found.* from ${givenCodes(codes, ({ code }) => code)} cross join lateral (
        select ${refs(columns)} from ${sql.table(table)}
        where operator_id = given.operator_id and code = given.code limit 1
      ) found`.execute(db);
    return rows;
  }
  const connectors = await find<Equipment & { pileId: number }>('connectors', 'connectorCode', [
    'id',
    'code',
    'stationId',
    'pileId',
  ]);
  const piles = await find<Equipment>('piles', 'pileCode', ['id', 'code', 'stationId']);
  const stationIds = new Set([
    ...(await find<{ id: number }>('stations', 'stationCode', ['id'])).map(({ id }) => id),
    ...[...piles, ...connectors].map(({ stationId }) => stationId),
  ]);
  const stations = await db
    .selectFrom('stations')
    .select(['id', 'code', 'name', 'cityCode', 'countyCode', 'ratedW'])
    .where(isAnyOf('id', stationIds))
    .execute();
  const stationsById = new Map<number | undefined, (typeof stations)[number]>(
    stations.map((station) => [station.id, station]),
  );
  const [stationOf, pileOf, connectorOf] = [byCode(stations), byCode(piles), byCode(connectors)];

  return ({ stationCode, pileCode, connectorCode }: AssetCodes) => {
    const [pile, connector] = [pileOf.get(pileCode), connectorOf.get(connectorCode)];
    const station = stationCode
      ? stationOf.get(stationCode)
      : stationsById.get((pile ?? connector)?.stationId);
    const pileId = pile?.stationId === station?.id ? pile?.id : undefined;
    const isOwn = connector?.stationId === station?.id && (!pileId || connector?.pileId === pileId);
    return isOwn && connector
      ? { station, pileId: connector.pileId, connectorId: connector.id }
      : { station, pileId, connectorId: undefined };
  };
}

export type AssetMatch = ReturnType<Awaited<ReturnType<typeof loadAssetMatcher>>>;

const byCode = <Asset extends { code: string }>(assets: Asset[]) =>
  new Map<string | undefined, Asset>(assets.map((asset) => [asset.code, asset]));
