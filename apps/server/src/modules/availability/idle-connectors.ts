import type { IdleConnector, listLongOffline } from '@evcs/contract/availability';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { dayMs, dayOf, startOfDay, toIso } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import { allOf, contains, inScope } from '../../platform/db/conditions.ts';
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

const inService = ({ viewer }: StatsContext, filters: Filters) => sql`
  connectors join stations on stations.id = connectors.station_id
  left join connector_states on connector_states.connector_id = connectors.id
  where ${allOf(
    sql`connectors.service = 'inService'`,
    inScope('stations', viewer.scope, filters),
    contains(['stations.name', 'connectors.code'], filters.q),
  )}`;

function listing(context: StatsContext, filters: Filters, idleness: Idleness): IdleListing {
  const { isIdle, since, judgedFrom = sql`null::date`, stillCharging = sql`false` } = idleness;
  const now = context.now();
  const rows = sql<IdleRow>`(
    select connectors.id, connectors.code, ${since} as since, greatest(serving_since, ${judgedFrom}) as judged_from,
      ${stillCharging} as still_charging,
      stations.id as station_id, stations.name as station_name, stations.city_code, stations.county_code,
      stations.operator_id, (select name from operators where id = stations.operator_id) as operator_name,
      (select ${liveStatus(now)} from connector_states where connector_id = connectors.id) as status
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
        (now.getTime() -
          Math.max(row.since?.getTime() ?? 0, startOfDay(row.judgedFrom).getTime())) /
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
  const now = context.now();
  const cutoff = new Date(now.getTime() - context.config.EVCS_LONG_OFFLINE_DAYS * dayMs);
  const history = sql`connector_state_log log where log.connector_id = connector_states.connector_id`;
  const down = isDown(sql`log.status`);
  const since = sql`least(connector_states.since, (
    select min(at) from ${history} and ${down}
      and at >= coalesce((select max(at) from ${history} and not ${down}), '-infinity')))`;
  // The history is read only where it could matter.
  const isIdle = sql<boolean>`${isHeard('connectors.operatorId', now)} and ${isDown(sql`connector_states.status`)}
    and serving_since <= ${dayOf(cutoff)}::date
    and case when connector_states.since <= ${cutoff} then true
      when (select true from ${history} and not ${down} and at > ${cutoff} limit 1) then false
      else ${since} <= ${cutoff} end`;
  const stillCharging = sql`exists (select from ${ownOrders} and ended_at >= ${cutoff} and started_at >= ${cutoff})`;
  return { ...listing(context, filters, { isIdle, since, stillCharging }), isSummed: true };
}

/** The day of each operator's first booked order, as a JSON object by its id. */
const recordsBegin = sql`(
  select jsonb_object_agg(id, (
    select (ended_at at time zone interval '8 hours')::date from booked_orders where operator_id = operators.id
    order by ended_at limit 1
  )) from operators)`;

const firstRecordOn = sql`(${recordsBegin} ->> connectors.operator_id)::date`;

const zeroEnergyCutoff = ({ now, config }: StatsContext) =>
  new Date(now().getTime() - config.EVCS_ZERO_ENERGY_DAYS * dayMs);

export function zeroEnergyListing(context: StatsContext, filters: Filters): IdleListing {
  const cutoff = zeroEnergyCutoff(context);
  // A seek for each connector, which ends once enough are counted. `not exists` would sort every recent order.
  const hasNone = possibleOrders.map(
    (orders) => sql`(select true from ${orders} and ended_at >= ${cutoff} limit 1) is null`,
  );
  const isIdle = sql<boolean>`serving_since <= ${dayOf(cutoff)}::date and ${firstRecordOn} <= ${dayOf(cutoff)}::date
    and ${sql.join(hasNone, sql` and `)}`;
  const latest = possibleOrders.map(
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
      select key from jsonb_each_text(${recordsBegin}) where value is null or value > ${dayOf(zeroEnergyCutoff(context))}))`.execute(
    context.db,
  );
  return rows[0]?.count ?? 0;
}
