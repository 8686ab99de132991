import type { IdleConnector, listLongOffline } from '@evcs/contract/availability';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { addDays, dayMs, dayOf, startOfDay, toIso } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import { allOf, contains, inScope } from '../../platform/db/conditions.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { namedPlace } from '../../platform/viewer.ts';
import { liveStatus } from '../assets/index.ts';
import { isHeard } from '../operators/index.ts';
import type { StatsContext } from '../stats/index.ts';
import { connectorsWithPlace, inServiceOn, isDown } from './connectors.ts';

type Filters = ParsedInputOf<typeof listLongOffline>;
type IdleListing = Listing<Row, IdleConnector, 'connectorId'>;

interface Row {
  id: number;
  code: string;
  stationId: number;
  stationName: string;
  operatorId: string;
  operatorName: string;
  cityCode: string | null;
  countyCode: string | null;
  status: number | null;
  inServiceOn: string;
  since: Date | null;
}

function listing(
  { db, viewer, now }: StatsContext,
  filters: Filters,
  since: RawBuilder<unknown>,
  isIdle: RawBuilder<boolean>,
): IdleListing {
  const time = now();
  const rows = sql<Row>`(
    select connectors.id, connectors.code, connectors.in_service_on, ${since} as since,
      stations.id as station_id, stations.name as station_name, stations.city_code, stations.county_code,
      stations.operator_id, (select name from operators where id = stations.operator_id) as operator_name,
      (select ${liveStatus(time)} from connector_states where connector_id = connectors.id) as status
    from ${connectorsWithPlace}
    left join connector_states on connector_states.connector_id = connectors.id
    where ${allOf(
      inScope('stations', viewer.scope, filters),
      contains(['stations.name', 'connectors.code'], filters.q),
      inServiceOn(dayOf(time)),
      isIdle,
    )})`;
  return {
    rows: db.selectFrom(rows.as('idle')).selectAll(),
    sorts: { connectorId: 'code' },
    defaultSort: 'connectorId',
    tieBreaker: 'id',
    present: (row) => ({
      id: String(row.id),
      connectorId: row.code,
      station: { id: String(row.stationId), name: row.stationName },
      operatorId: row.operatorId,
      operatorName: row.operatorName,
      ...namedPlace(row, viewer.language),
      status: row.status,
      since: ifKnown(row.since, toIso),
      days: Math.floor(
        (time.getTime() - (row.since ?? startOfDay(row.inServiceOn)).getTime()) / dayMs,
      ),
    }),
  };
}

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
    and case when connector_states.since <= ${cutoff} then true
      when (select true from ${history} and not ${down} and at > ${cutoff} limit 1) then false
      else ${since} <= ${cutoff} end`;
  return { ...listing(context, filters, since, isIdle), isSummed: true };
}

export function zeroEnergyListing(context: StatsContext, filters: Filters): IdleListing {
  const now = context.now();
  const days = context.config.EVCS_ZERO_ENERGY_DAYS;
  const orders = sql`booked_orders orders
    where orders.connector_code = connectors.code and orders.operator_id = connectors.operator_id`;
  // This does one index seek for each connector, and stops once enough are found. `not exists` would sort
  // every recent order.
  const isIdle = sql<boolean>`${inServiceOn(addDays(dayOf(now), -days))} and (
    select true from ${orders} and ended_at >= ${new Date(now.getTime() - days * dayMs)} limit 1) is null`;
  const since = sql`(select ended_at from ${orders} order by ended_at desc limit 1)`;
  return { ...listing(context, filters, since, isIdle), isKeyed: true };
}
