import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import { givenCodes, type Owned, ownedKey } from '../../platform/db/owned.ts';

/** What an order says about where it was. */
export interface SiteReference {
  operatorId: string;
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

/**
 * Loads the assets that the orders name. The returned function finds an order's connector, or else its
 * station.
 */
export async function traceSites(
  db: Db,
  clues: readonly SiteReference[],
): Promise<(clue: SiteReference) => Site | undefined> {
  const byConnector = await connectorSites(
    db,
    clues.filter(({ connectorCode }) => connectorCode !== null),
  );
  const atConnector = ({ operatorId, connectorCode }: SiteReference) =>
    byConnector.get(ownedKey(operatorId, connectorCode));

  const untraced = clues.filter((clue) => clue.namedStation !== null && !atConnector(clue));
  const byStation = new Map<string, Map<string, Site>>();
  for (const [operatorId, own] of Map.groupBy(untraced, (clue) => clue.operatorId)) {
    const names = new Set(own.flatMap((clue) => clue.namedStation ?? []));
    byStation.set(operatorId, await stationSites(db, operatorId, names));
  }
  return (clue) =>
    atConnector(clue) ?? byStation.get(clue.operatorId)?.get(clue.namedStation ?? '');
}

async function connectorSites(db: Db, clues: readonly SiteReference[]): Promise<Map<string, Site>> {
  if (clues.length === 0) return new Map();
  const { rows } = await sql<Owned<Site & { code: string }>>`
    select given.*, connector.id as connector_id, station_id, pile_id, rated_w, first_active_on, station.*,
      equipment_type, rated_w is null and pile_w is null as is_unrated
    from ${givenCodes(clues, ({ connectorCode }) => connectorCode)},
    lateral (
      select * from connectors where operator_id = given.operator_id and code = given.code limit 1
    ) connector,
    lateral (select type as equipment_type, rated_w as pile_w from piles where id = pile_id limit 1) pile,
    lateral (
      select city_code, county_code, type as station_type, site_kind from stations where id = station_id limit 1
    ) station`.execute(db);
  return new Map(rows.map((site) => [ownedKey(site.operatorId, site.code), site]));
}

/** Finds stations by id, or by a name that only one station has. */
async function stationSites(
  db: Db,
  operatorId: string,
  names: Set<string>,
): Promise<Map<string, Site>> {
  const rows = await db
    .selectFrom('stations')
    .select(['id as stationId', 'cityCode', 'countyCode', 'type as stationType', 'siteKind'])
    .select(['code', 'name', 'firstActiveOn'])
    .where('operatorId', '=', operatorId)
    .where((eb) => eb.or([isAnyOf('code', names), isAnyOf('name', names)]))
    .execute();
  const sites = rows.map((row) => ({
    ...row,
    connectorId: null,
    pileId: null,
    ratedW: null,
    equipmentType: null,
    isUnrated: false,
  }));
  const namesakes = Map.groupBy(sites, ({ name }) => name);
  return new Map([
    ...sites
      .filter(({ name }) => namesakes.get(name)?.length === 1)
      .map((site) => [site.name, site] as const),
    ...sites.map((site) => [site.code, site] as const),
  ]);
}

/** Where an order is, and what statistics can be narrowed by. */
export interface OrderPlace {
  stationId: number | null;
  connectorId: number | null;
  cityCode: string | null;
  countyCode: string | null;
  stationType: number | null;
  siteKind: number | null;
  equipmentType: number | null;
  /** Neither its connector nor its pile states a power. */
  isUnrated: boolean;
}
