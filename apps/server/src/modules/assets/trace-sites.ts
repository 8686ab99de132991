import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import type { OrderPlace } from '../../platform/db/tables/orders.ts';

/** What an order says about where it was. */
export interface SiteClues {
  connectorCode: string | null;
  namedStation: string | null;
}

export interface Site extends OrderPlace {
  stationId: number;
  pileId: number | null;
  ratedW: number | null;
  /** An order before this day moves the in-service date of one of these assets. */
  firstActiveOn: string;
}

const stationColumns = [
  'stations.id as stationId',
  'stations.cityCode',
  'stations.countyCode',
  'stations.type as stationType',
  'stations.siteKind',
] as const;

/** Loads what the clues point to. The answer finds an order's connector, or else the station it names. */
export async function traceSites(
  db: Db,
  operatorId: string,
  clues: readonly SiteClues[],
): Promise<(clue: SiteClues) => Site | undefined> {
  const byConnector = await connectorSites(
    db,
    operatorId,
    new Set(clues.flatMap((clue) => clue.connectorCode ?? [])),
  );
  const untraced = clues.filter(({ connectorCode }) => !byConnector.has(connectorCode ?? ''));
  const byStation = await stationSites(
    db,
    operatorId,
    new Set(untraced.flatMap((clue) => clue.namedStation ?? [])),
  );
  return ({ connectorCode, namedStation }) =>
    byConnector.get(connectorCode ?? '') ?? byStation.get(namedStation ?? '');
}

async function connectorSites(
  db: Db,
  operatorId: string,
  codes: Set<string>,
): Promise<Map<string, Site>> {
  if (codes.size === 0) return new Map();
  const rows = await db
    .selectFrom('connectors')
    .innerJoin('piles', 'piles.id', 'connectors.pileId')
    .innerJoin('stations', 'stations.id', 'connectors.stationId')
    .select([
      ...stationColumns,
      'connectors.code',
      'connectors.id as connectorId',
      'connectors.pileId',
      'connectors.ratedW',
      'connectors.firstActiveOn',
      'piles.type as equipmentType',
    ])
    .where('connectors.operatorId', '=', operatorId)
    .where(isAnyOf('connectors.code', codes))
    .execute();
  return new Map(rows.map(({ code, ...site }) => [code, site]));
}

/** By id, or by a name that only one station has. */
async function stationSites(
  db: Db,
  operatorId: string,
  names: Set<string>,
): Promise<Map<string, Site>> {
  if (names.size === 0) return new Map();
  const rows = await db
    .selectFrom('stations')
    .select([...stationColumns, 'code', 'name', 'firstActiveOn'])
    .where('operatorId', '=', operatorId)
    .where((eb) => eb.or([isAnyOf('code', names), isAnyOf('name', names)]))
    .execute();
  const sites = rows.map((row) => ({
    ...row,
    connectorId: null,
    pileId: null,
    ratedW: null,
    equipmentType: null,
  }));
  const namesakes = Map.groupBy(sites, ({ name }) => name);
  return new Map([
    ...sites
      .filter(({ name }) => namesakes.get(name)?.length === 1)
      .map((site) => [site.name, site] as const),
    ...sites.map((site) => [site.code, site] as const),
  ]);
}
