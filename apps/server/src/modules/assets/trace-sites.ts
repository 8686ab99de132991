import type { OrderSource } from '@evcs/domain/orders';
import { dayOf } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import { ownedKey } from '../../platform/db/owned.ts';
import { closedStatuses } from './history/periods.ts';
import { isLocalConnector, isLocalPile, LocalNumbers } from './local-numbers.ts';

/** What an order says about where and when it was. */
export interface SiteReference {
  operatorId: string;
  /** A file's order stays at the station that its row names, whatever its other ids find. */
  source: OrderSource;
  connectorCode: string | null;
  pileCode: string | null;
  namedStation: string | null;
  /** Null while the charge is under way. */
  endedAt: Date | null;
}

/** Where an order is, and what statistics can be narrowed by. */
export interface OrderPlace {
  stationId: number | null;
  connectorId: number | null;
  cityCode: string | null;
  countyCode: string | null;
  stationType: number | null;
  siteKind: number | null;
  /** The code of its station's owner, unless that is the operator itself. */
  ownerId: string | null;
  equipmentType: number | null;
  /** It counts for utilisation, but the power of its equipment is not known. */
  isUnrated: boolean;
  /** It names only its pile or its station, and that has connectors, so it counts for utilisation too. */
  countsWithoutConnector: boolean;
}

/** An order's assets, as they were on the day it ended. */
export interface Site extends OrderPlace {
  stationId: number;
  pileId: number | null;
  /** The power that bounds its energy: its connector's, or else its pile's. */
  ratedW: number | null;
  /** An order before this day moves the in-service date of one of these assets. */
  firstActiveOn: string;
  /** One of these assets was closed on that day. */
  isClosed: boolean;
}

/** A charge that is under way takes the latest values. */
const dayOfCharge = ({ endedAt }: SiteReference): string =>
  endedAt ? dayOf(endedAt) : '9999-12-31';

/** Join it laterally. It reads one entry of the primary key. */
const periodOn = (table: string, id: RawBuilder<unknown>) =>
  sql`(select * from ${sql.table(table)} where asset_id = ${id} and since <= given.day order by since desc limit 1)`;

/** On the day on which a power changed, a charge may have had either. */
const highestPower = (
  table: string,
  period: string,
) => sql`case when ${sql.ref(`${period}.rated_w`)} is not null then greatest(
  ${sql.ref(`${period}.rated_w`)},
  case when ${sql.ref(`${period}.since`)} = given.day then (
    select rated_w from ${sql.table(table)} where asset_id = ${sql.ref(`${period}.asset_id`)} and until = given.day
  ) end) end`;

const isClosed = (...periods: string[]) =>
  sql`(array[${sql.join(periods.map((period) => sql.ref(`${period}.status`)))}] && array[${sql.raw(closedStatuses.join())}])`;

const stationColumns = sql`station.asset_id as station_id, station.city_code, station.county_code,
  station.type as station_type, station.site_kind, nullif(station.owner_id, given.operator_id) as owner_id`;

const named = (table: string) =>
  sql`(select * from ${sql.table(table)} where operator_id = given.operator_id and code = given.code limit 1)`;

const connectorSites = sql`
  select ${stationColumns}, connector.id as connector_id, connector.pile_id, pile.type as equipment_type,
    coalesce(${highestPower('connectorPeriods', 'own')}, ${highestPower('pilePeriods', 'pile')}) as rated_w,
    own.rated_w is null and pile.rated_w is null as is_unrated, false as counts_without_connector,
    connector.first_active_on, ${isClosed('own', 'pile', 'station')} as is_closed
  from ${named('connectors')} connector,
    lateral ${periodOn('connectorPeriods', sql`connector.id`)} own,
    lateral ${periodOn('pilePeriods', sql`connector.pile_id`)} pile,
    lateral ${periodOn('stationPeriods', sql`pile.station_id`)} station`;

/** What the connectors that `which` picks, beside their piles' periods, say of an order that names none of them. */
const equipmentOf = (which: RawBuilder<unknown>) => sql`(
  select count(*) > 0 as counts_without_connector, max(connectors.first_active_on) filter (where not added_later) as active_on,
    coalesce(bool_or(held.rated_w is null and own.rated_w is null), false) as is_unrated
  from pile_periods held join connectors on pile_id = held.asset_id, lateral ${periodOn('connectorPeriods', sql`connectors.id`)} own
  where held.since <= given.day and held.until > given.day and ${which})`;

const pileSites = sql`
  select ${stationColumns}, null::integer as connector_id, piles.id as pile_id, pile.type as equipment_type,
    ${highestPower('pilePeriods', 'pile')} as rated_w, is_unrated, counts_without_connector,
    greatest(piles.first_active_on, active_on) as first_active_on, ${isClosed('pile', 'station')} as is_closed
  from ${named('piles')} piles,
    lateral ${periodOn('pilePeriods', sql`piles.id`)} pile,
    lateral ${periodOn('stationPeriods', sql`pile.station_id`)} station,
    lateral ${equipmentOf(sql`held.asset_id = piles.id`)} equipment`;

const stationSites = sql`
  select ${stationColumns}, null::integer as connector_id, null::integer as pile_id, null::integer as equipment_type,
    null::bigint as rated_w, is_unrated, counts_without_connector,
    greatest(stations.first_active_on, active_on) as first_active_on, ${isClosed('station')} as is_closed
  from ${named('stations')} stations,
    lateral ${periodOn('stationPeriods', sql`stations.id`)} station,
    lateral ${equipmentOf(sql`held.station_id = stations.id and (not added_later or in_service_on <= given.day)`)} equipment`;

/** `stationNames` are the id and the name of its station. They are read only for files' orders. */
type Finder = (order: SiteReference) => (Site & { stationNames?: string[] }) | undefined;

const namesStationInFile = ({ source, namedStation }: SiteReference): boolean =>
  source === 'file' && namedStation !== null;

/** Looks up each operator, code and day once. */
async function findSites(
  db: Db,
  sites: RawBuilder<unknown>,
  orders: readonly SiteReference[],
  codeOf: (order: SiteReference) => string | null | undefined,
): Promise<Finder> {
  const keyOf = (order: SiteReference) =>
    `${order.operatorId} ${dayOfCharge(order)} ${codeOf(order)}`;
  const wanted = [...new Map(orders.filter(codeOf).map((order) => [keyOf(order), order]))];
  if (wanted.length === 0) return () => undefined;
  const names = orders.some(namesStationInFile)
    ? sql`, (select array[code, name] from stations where id = site.station_id) as station_names`
    : sql``;
  const { rows } = await sql<Site & { position: number }>`
    select given.position, site.* ${names} from unnest(
      ${wanted.map(([, { operatorId }]) => operatorId)}::text[],
      ${wanted.map(([, order]) => codeOf(order))}::text[],
      ${wanted.map(([, order]) => dayOfCharge(order))}::date[]
    ) with ordinality given (operator_id, code, day, position), lateral (${sites}) site`.execute(
    db,
  );
  const found = new Map(rows.map(({ position, ...site }) => [wanted[position - 1]?.[0], site]));
  return (order) => (codeOf(order) ? found.get(keyOf(order)) : undefined);
}

/** An order names its station by its id, or by a name that only one station has. */
async function findStationCodes(db: Db, orders: readonly SiteReference[]) {
  const codes = new Map<string, string>();
  const naming = orders.filter(({ namedStation }) => namedStation !== null);
  for (const [operatorId, own] of Map.groupBy(naming, (order) => order.operatorId)) {
    const names = new Set(own.flatMap(({ namedStation }) => namedStation ?? []));
    const rows = await db
      .selectFrom('stations')
      .select(['code', 'name'])
      .where('operatorId', '=', operatorId)
      .where((eb) => eb.or([isAnyOf('code', names), isAnyOf('name', names)]))
      .execute();
    for (const [name, [only, other]] of Map.groupBy(rows, (row) => row.name)) {
      if (only && !other) codes.set(ownedKey(operatorId, name), only.code);
    }
    for (const { code } of rows) codes.set(ownedKey(operatorId, code), code);
  }
  return ({ operatorId, namedStation }: SiteReference) =>
    codes.get(ownedKey(operatorId, namedStation));
}

/** How orders name their connectors, or their piles. */
const levels = {
  connectors: { sites: connectorSites, key: 'connectorCode', isLocal: isLocalConnector },
  piles: { sites: pileSites, key: 'pileCode', isLocal: isLocalPile },
} as const;

/** Finds the named station's own equipment for files' orders whose local numbers led elsewhere, or nowhere. */
async function findOwnEquipment(
  db: Db,
  table: keyof typeof levels,
  orders: readonly SiteReference[],
  { byId, byStation }: { byId: Finder; byStation: Finder },
): Promise<Finder> {
  const { sites, key, isLocal } = levels[table];
  const hasLocalNumber = (order: SiteReference) => order[key] !== null && isLocal(order[key]);
  const astray = orders.filter((order) => {
    const stationId = namesStationInFile(order) && byStation(order)?.stationId;
    return stationId && stationId !== byId(order)?.stationId && hasLocalNumber(order);
  });
  const numbers = new LocalNumbers<number | undefined>();
  if (astray.length > 0) {
    const stationIds = new Set(astray.flatMap((order) => byStation(order)?.stationId ?? []));
    const rows = await db
      .selectFrom(table)
      .select(['stationId', 'code'])
      .where(isAnyOf('stationId', stationIds))
      .execute();
    for (const { stationId, code } of rows) numbers.add(stationId, code);
  }
  const byNumber = await findSites(db, sites, astray, (order) =>
    numbers.find(byStation(order)?.stationId, order[key] ?? ''),
  );

  return (order) => {
    const found = byId(order);
    if (!namesStationInFile(order)) return found;
    const station = byStation(order);
    if (station)
      return [found, byNumber(order)].find((site) => site?.stationId === station.stationId);
    // A local number says nothing while its station is unknown. The order moves when that arrives.
    return hasLocalNumber(order) && found?.stationNames?.[0] !== order.namedStation
      ? undefined
      : found;
  };
}

/**
 * Loads the assets that the orders name. The returned function finds an order's connector, or else its pile,
 * or else its station, as they were on the day it ended.
 */
export async function traceSites(
  db: Db,
  orders: readonly SiteReference[],
): Promise<(order: SiteReference) => Site | undefined> {
  const byConnectorId = await findSites(db, connectorSites, orders, (order) => order.connectorCode);
  const isTraced = (order: SiteReference): boolean => {
    const site = byConnectorId(order);
    if (!site || !namesStationInFile(order)) return site !== undefined;
    const [code, name] = site.stationNames ?? [];
    // Several stations may have that name, and each of them its connector 1-1.
    const isUnique = !isLocalConnector(order.connectorCode ?? '');
    return order.namedStation === code || (order.namedStation === name && isUnique);
  };
  const untraced = orders.filter((order) => !isTraced(order));
  const byStation = await findSites(
    db,
    stationSites,
    untraced,
    await findStationCodes(db, untraced),
  );
  const atConnector = await findOwnEquipment(db, 'connectors', untraced, {
    byId: byConnectorId,
    byStation,
  });
  const withoutConnector = untraced.filter((order) => !atConnector(order));
  const atPile = await findOwnEquipment(db, 'piles', withoutConnector, {
    byId: await findSites(db, pileSites, withoutConnector, ({ pileCode }) => pileCode),
    byStation,
  });

  return (order) => {
    const connector = atConnector(order);
    if (connector) return connector;
    const [pile, station] = [atPile(order), byStation(order)];
    // Some operators number each station's piles from 1, so a pile at another station than the named one is not meant.
    const site = pile && (station ?? pile).stationId === pile.stationId ? pile : station;
    // Equipment that the register lacks is not in the divisor of utilisation, so its orders stay out too.
    const namesUnknownEquipment =
      order.connectorCode !== null || (order.pileCode !== null && site !== pile);
    return site && namesUnknownEquipment
      ? { ...site, countsWithoutConnector: false, isUnrated: false }
      : site;
  };
}
