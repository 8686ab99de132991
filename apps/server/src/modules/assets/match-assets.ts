import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';

/** An operator's own ids, as one of its messages gives them. */
export interface AssetCodes {
  stationCode?: string;
  pileCode?: string;
  connectorCode?: string;
}

/**
 * Loads the assets that these ids name, and gives a function that matches each set of ids. Some
 * operators reuse an id on every station or pile, so equipment that stands elsewhere does not match.
 */
export async function loadAssetMatcher(db: Db, operatorId: string, named: readonly AssetCodes[]) {
  const hasCode = (key: keyof AssetCodes) =>
    isAnyOf('code', new Set(named.flatMap((codes) => codes[key] ?? [])));
  const connectors = await db
    .selectFrom('connectors')
    .select(['id', 'code', 'stationId', 'pileId'])
    .where('operatorId', '=', operatorId)
    .where(hasCode('connectorCode'))
    .execute();
  const piles = await db
    .selectFrom('piles')
    .select(['id', 'code', 'stationId'])
    .where('operatorId', '=', operatorId)
    .where(hasCode('pileCode'))
    .execute();
  const parentIds = new Set([...piles, ...connectors].map(({ stationId }) => stationId));
  const stations = await db
    .selectFrom('stations')
    .select(['id', 'code', 'name', 'cityCode', 'countyCode', 'ratedW'])
    .where('operatorId', '=', operatorId)
    .where((eb) => eb.or([hasCode('stationCode'), isAnyOf('id', parentIds)]))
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
