import type { IdleConnector, listLongOffline } from '@evcs/contract/availability';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { addDays, dayMs, dayOf, startOfDay, toIso } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import { allOf, contains, hasId, inScope } from '../../platform/db/conditions.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { namedPlace } from '../../platform/viewer.ts';
import { liveStatus } from '../assets/index.ts';
import { isHeard } from '../operators/index.ts';
import type { StatsContext } from '../stats/index.ts';
import { isDown } from './measure.ts';

type Filters = ParsedInputOf<typeof listLongOffline>;
type IdleListing = Listing<IdleRow, IdleConnector, 'connectorId'>;

interface IdleRow {
  id: number;
  code: string;
  stationId: number;
  stationName: string;
  operatorId: string;
  operatorName: string;
  cityCode: string | null;
  countyCode: string | null;
  status: number | null;
  since: Date | null;
  /** Nothing is known against it before this day. */
  judgedFrom: string;
  stillCharging: boolean;
}

interface Idleness {
  isIdle: RawBuilder<boolean>;
  since: RawBuilder<unknown>;
  judgedFrom?: RawBuilder<unknown>;
  stillCharging?: RawBuilder<unknown>;
}

/** The moment that a list describes: now, or the end of a past day. */
function momentOf({ now }: StatsContext, { to }: Filters): { at: Date; pastDay?: string } {
  return to && to < dayOf(now()) ? { at: startOfDay(addDays(to, 1)), pastDay: to } : { at: now() };
}

const servedOn = (day: string) => sql<boolean>`connectors.id in (
  select connector_id from connector_service where since <= ${day}::date and until > ${day}::date)`;

function inService(context: StatsContext, filters: Filters) {
  const { pastDay } = momentOf(context, filters);
  return sql`
    connectors join stations on stations.id = connectors.station_id
    left join connector_states on connector_states.connector_id = connectors.id
    where ${allOf(
      pastDay ? servedOn(pastDay) : sql`connectors.service = 'inService'`,
      inScope('stations', context.viewer.scope, filters),
      filters.station ? hasId('stations.id', filters.station) : undefined,
      contains(['stations.name', 'connectors.code'], filters.q),
    )}`;
}

/** The first day of a connector's unbroken service. The register keeps it only for the present one. */
const servingSince = (pastDay: string | undefined) =>
  pastDay
    ? sql`(select lower(days) from unnest((
        select range_agg(daterange(since, until)) from connector_service where connector_id = connectors.id
      )) days where days @> ${pastDay}::date)`
    : sql`serving_since`;

const history = sql`connector_state_log log where log.connector_id = connectors.id`;

const statusBefore = (at: Date) => sql`coalesce(
  case when connector_states.since < ${at} then connector_states.status end,
  (select status from ${history} and at < ${at} order by at desc, id desc limit 1))`;

function listing(context: StatsContext, filters: Filters, idleness: Idleness): IdleListing {
  const { isIdle, since, judgedFrom = sql`null::date`, stillCharging = sql`false` } = idleness;
  const { at, pastDay } = momentOf(context, filters);
  const status = pastDay
    ? statusBefore(at)
    : sql`(select ${liveStatus(at)} from connector_states where connector_id = connectors.id)`;
  const rows = sql<IdleRow>`(
    select connectors.id, connectors.code, ${since} as since, greatest(${servingSince(pastDay)}, ${judgedFrom}) as judged_from,
      ${stillCharging} as still_charging,
      stations.id as station_id, stations.name as station_name, stations.city_code, stations.county_code,
      stations.operator_id, (select name from operators where id = stations.operator_id) as operator_name,
      ${status} as status
    from ${inService(context, filters)} and ${isIdle})`;
  return {
    rows: context.db.selectFrom(rows.as('idle')).selectAll(),
    sorts: { connectorId: 'code' },
    defaultSort: 'connectorId',
    tieBreaker: 'id',
    present: (row) => ({
      id: String(row.id),
      connectorId: row.code,
      station: { id: String(row.stationId), name: row.stationName },
      operatorId: row.operatorId,
      operatorName: row.operatorName,
      ...namedPlace(row, context.viewer.language),
      status: row.status,
      since: ifKnown(row.since, toIso),
      days: Math.floor(
        (at.getTime() - Math.max(row.since?.getTime() ?? 0, startOfDay(row.judgedFrom).getTime())) /
          dayMs,
      ),
      stillCharging: row.stillCharging,
    }),
  };
}

/** An unknown energy is no evidence of none. */
const ordersWithEnergy = (which: RawBuilder<unknown>) => sql`booked_orders orders
  where orders.operator_id = connectors.operator_id and energy_wh is distinct from 0 and ${which}`;

const ownOrders = ordersWithEnergy(sql`orders.connector_code = connectors.code`);

/** An order that names only its pile or its station may have been on any of their connectors. */
const possibleOrders = [
  ownOrders,
  ordersWithEnergy(sql`orders.connector_id is null and orders.connector_code is null and orders.station_id = connectors.station_id
    and coalesce(orders.pile_code = (select code from piles where id = connectors.pile_id), true)`),
];

/** Going from offline to faulty and back is one outage. A silent operator's connectors are not known to be down. */
export function longOfflineListing(context: StatsContext, filters: Filters): IdleListing {
  const { at, pastDay } = momentOf(context, filters);
  const cutoff = new Date(at.getTime() - context.config.EVCS_LONG_OFFLINE_DAYS * dayMs);
  const earlier = pastDay ? sql`${history} and at < ${at}` : history;
  const down = isDown(sql`log.status`);
  const isStillDown = isDown(sql`connector_states.status`);
  const since = sql`least(case when ${isStillDown} and connector_states.since <= ${at} then connector_states.since end, (
    select min(at) from ${earlier} and ${down}
      and at >= coalesce((select max(at) from ${earlier} and not ${down}), '-infinity')))`;
  // The history is read only where it could matter.
  const isIdle = pastDay
    ? sql<boolean>`case when connectors.station_id in (
          select station_id from station_availability where day = ${pastDay}::date and known_seconds > up_seconds
        ) then ${since} <= ${cutoff} and ${isDown(statusBefore(at))} and ${servingSince(pastDay)} <= ${dayOf(cutoff)}::date end`
    : sql<boolean>`${isHeard('connectors.operatorId', at)} and ${isStillDown}
        and serving_since <= ${dayOf(cutoff)}::date
        and case when connector_states.since <= ${cutoff} then true
          when (select true from ${history} and not ${down} and at > ${cutoff} limit 1) then false
          else ${since} <= ${cutoff} end`;
  // With `exists`, the planner would read all of the week's orders for one page.
  const stillCharging = sql`(
    select true from ${ownOrders} and ended_at >= ${cutoff} and started_at >= ${cutoff} and ended_at <= ${at} limit 1) is not null`;
  return { ...listing(context, filters, { isIdle, since, stillCharging }), isSummed: true };
}

/** The day of each operator's first booked order, as a JSON object by its id. */
const recordsBegin = sql`(
  select jsonb_object_agg(id, (
    select (ended_at at time zone interval '8 hours')::date from booked_orders where operator_id = operators.id
    order by ended_at limit 1
  )) from operators)`;

const firstRecordOn = sql`(${recordsBegin} ->> connectors.operator_id)::date`;

const zeroEnergyCutoff = (context: StatsContext, filters: Filters) =>
  new Date(momentOf(context, filters).at.getTime() - context.config.EVCS_ZERO_ENERGY_DAYS * dayMs);

export function zeroEnergyListing(context: StatsContext, filters: Filters): IdleListing {
  const { at, pastDay } = momentOf(context, filters);
  const cutoff = zeroEnergyCutoff(context, filters);
  const earlier = possibleOrders.map((orders) =>
    pastDay ? sql`${orders} and ended_at < ${at}` : orders,
  );
  // A seek for each connector, which ends once enough are counted. `not exists` would sort every recent order.
  const hasNone = earlier.map(
    (orders) => sql`(select true from ${orders} and ended_at >= ${cutoff} limit 1) is null`,
  );
  // Outside a `case`, the planner expects hardly any connector to pass, and compares each with every station.
  const isIdle = sql<boolean>`case when ${firstRecordOn} <= ${dayOf(cutoff)}::date
    and ${servingSince(pastDay)} <= ${dayOf(cutoff)}::date then ${sql.join(hasNone, sql` and `)} end`;
  const latest = earlier.map(
    (orders) => sql`(select ended_at from ${orders} order by ended_at desc limit 1)`,
  );
  const since = sql`greatest(${sql.join(latest)})`;
  return {
    ...listing(context, filters, { isIdle, since, judgedFrom: firstRecordOn }),
    isKeyed: true,
  };
}

/** The connectors whose operator's orders do not reach back far enough to say that they delivered nothing. */
export async function countUnjudged(context: StatsContext, filters: Filters): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from ${inService(context, filters)} and connectors.operator_id = any(array(
      select key from jsonb_each_text(${recordsBegin}) where value is null or value > ${dayOf(zeroEnergyCutoff(context, filters))}))`.execute(
    context.db,
  );
  return rows[0]?.count ?? 0;
}
