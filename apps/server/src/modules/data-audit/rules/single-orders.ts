/** The rules that doubt particular orders. */
import type { AuditEvidence } from '@evcs/contract/audit-findings';
import { connectorStatus } from '@evcs/domain/enums';
import { addDays, startOfDay, toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import {
  byStation,
  type ConcernedOrder,
  daysOfMonth,
  type Doubt,
  hundredths,
  inBatch,
  orderColumns,
  orderSeconds,
  type Rule,
  shanghaiDay,
} from './rule.ts';

const shownCases = 10;
const { idle, charging } = connectorStatus.code;

type OnConnector = ConcernedOrder & { connectorId: number; code: string; seconds: number };

const spanOf = (order: Pick<ConcernedOrder, 'orderId' | 'orderNo' | 'startedAt' | 'endedAt'>) => ({
  id: String(order.orderId),
  orderNo: order.orderNo,
  startTime: toIso(order.startedAt),
  endTime: toIso(order.endedAt),
});

const caseOf = (row: OnConnector) => ({
  order: spanOf(row),
  connector: { id: String(row.connectorId), code: row.code },
  seconds: row.seconds,
});

/** The rows come worst first. An order is new evidence again once its times or its energy are corrected. */
const doubtsOf = <Hit extends ConcernedOrder>(
  rows: Hit[],
  describe: (worst: Hit[]) => AuditEvidence,
): Doubt[] =>
  byStation(rows).map(([stationId, orders]) => ({
    stationId,
    orders,
    evidence: describe(orders.slice(0, shownCases)),
    evidenceMarks: orders.map(({ orderNo, startedAt, endedAt, energyWh }) =>
      [orderNo, startedAt.getTime(), endedAt.getTime(), energyWh].join(' '),
    ),
  }));

export const overlap: Rule = async (db, batch) => {
  const { overlapMinutes } = batch.policy;
  const { first, last } = daysOfMonth(batch.month);
  const [from, until, dayAfter] = [first, addDays(last, 1), addDays(last, 2)].map(startOfDay);
  const atStations = isAnyOf('stationId', batch.stationIds);
  type Hit = OnConnector & { firstId: number; firstNo: string; firstStart: Date; busyUntil: Date };
  // The order that started first may have ended in the month before or in a later one.
  const { rows } = await sql<Hit>`
    with nearby as (
      select id, station_id, connector_id, started_at, ended_at from booked_orders
      where ${atStations} and connector_id is not null and ended_at < ${dayAfter}
        and ended_at >= (select min(started_at) from booked_orders orders where ${inBatch(batch)})
      union all
      select id, station_id, connector_id, started_at, ended_at from booked_orders
      where ${atStations} and connector_id is not null and ended_at >= ${dayAfter}
        and ended_at - started_at > interval '1 day' and started_at < ${until}
    ), ranked as (
      select *, max(ended_at) over (
        partition by station_id, connector_id order by started_at, id rows between unbounded preceding and 1 preceding
      ) as busy_until from nearby
    ), hits as materialized (
      select id, ended_at, busy_until, date_part('epoch', least(ended_at, busy_until) - started_at) as seconds from ranked
      where busy_until is not null and ended_at >= ${from} and ended_at < ${until}
        and least(ended_at, busy_until) - started_at > make_interval(mins => ${overlapMinutes})
    )
    select ${orderColumns}, orders.connector_id, (select code from connectors where id = orders.connector_id), seconds,
      earlier.id as first_id, earlier.order_no as first_no, earlier.started_at as first_start, busy_until
    from hits,
      lateral (select * from booked_orders where id = hits.id and ended_at = hits.ended_at limit 1) orders,
      lateral (
        select id, order_no, started_at from booked_orders
        where station_id = orders.station_id and ended_at = busy_until and connector_id = orders.connector_id
        order by started_at, id limit 1
      ) earlier
    order by seconds desc, orders.id`.execute(db);

  return doubtsOf(rows, (worst) => ({
    rule: 'overlap',
    overMinutes: overlapMinutes,
    cases: worst.map((row) => ({
      ...caseOf(row),
      first: spanOf({
        orderId: row.firstId,
        orderNo: row.firstNo,
        startedAt: row.firstStart,
        endedAt: row.busyUntil,
      }),
    })),
  }));
};

export const idleOrder: Rule = async (db, batch) => {
  const { idleMinutes } = batch.policy;
  const { first, last } = daysOfMonth(batch.month);
  type Hit = OnConnector & { idleSince: Date; idleUntil: Date | null; chargingAt: Date };
  // A status counts only if its operator was heard from before the order until after it.
  const { rows } = await sql<Hit>`
    with spells as materialized (
      select started_at, last_seen_at from status_spells
      where operator_id = ${batch.operatorId} and last_seen_at >= ${startOfDay(first)}
    ), hits as materialized (
      select ${orderColumns}, orders.connector_id, ${orderSeconds} as seconds, state.at as idle_since
      from booked_orders orders, lateral (
        select status, at from connector_state_log
        where connector_id = orders.connector_id and at < orders.ended_at order by at desc, id desc limit 1
      ) state
      where ${inBatch(batch)} and orders.connector_id is not null and exists (select from spells)
        and orders.ended_at - orders.started_at >= make_interval(mins => ${idleMinutes})
        and state.status = ${idle} and state.at <= orders.started_at
    ), reporting as materialized (
      select connector_id, charged.at as charging_at from (select distinct connector_id from hits) doubted, lateral (
        select at from connector_state_log
        where connector_id = doubted.connector_id and status = ${charging}
          and at >= ${startOfDay(addDays(first, -31))} and at < ${startOfDay(addDays(last, 1))}
        order by at limit 1
      ) charged
    )
    select hits.*, charging_at, (select code from connectors where id = hits.connector_id), (
        select at from connector_state_log
        where connector_id = hits.connector_id and at >= hits.ended_at order by at limit 1
      ) as idle_until
    from hits join reporting using (connector_id)
    where exists (select from spells where spells.started_at <= hits.started_at and last_seen_at >= hits.ended_at)
    order by seconds desc, order_id`.execute(db);

  return doubtsOf(rows, (worst) => ({
    rule: 'idleOrder',
    leastMinutes: idleMinutes,
    cases: worst.map((row) => ({
      ...caseOf(row),
      idleSince: toIso(row.idleSince),
      idleUntil: ifKnown(row.idleUntil, toIso),
      chargingAt: toIso(row.chargingAt),
    })),
  }));
};

export const overPower: Rule = async (db, batch) => {
  const { powerFactor, powerMinutes } = batch.policy;
  type Hit = ConcernedOrder & {
    pileId: number;
    code: string;
    wh: number;
    seconds: number;
    addedSeconds: number;
    ratedW: number;
  };
  // A file that gives whole minutes may have cut up to 59 seconds off an order, so these are added back.
  // An order that spans a change of rating is held to the higher one.
  const { rows } = await sql<Hit>`
    with timed as materialized (
      select ${orderColumns}, orders.energy_wh as wh, added_seconds, ${orderSeconds} + added_seconds as seconds,
        case when orders.connector_id is not null then (select pile_id from connectors where id = orders.connector_id)
          else (select id from piles where operator_id = orders.operator_id and code = orders.pile_code) end as pile_id
      from booked_orders orders, lateral (
        select case when source = 'file' and date_part('second', started_at) = 0 and date_part('second', ended_at) = 0
          then 59 else 0 end as added_seconds
      ) rounding
      where ${inBatch(batch)} and energy_wh > 0 and ended_at - started_at >= make_interval(mins => ${powerMinutes})
    ), ratings as materialized (
      select asset_id as pile_id, since, until, rated_w from pile_periods
      where ${isAnyOf('stationId', batch.stationIds)} and rated_w > 0
    ), hits as materialized (
      select timed.*, rated_w from timed join ratings using (pile_id)
      where since <= ${shanghaiDay('endedAt')} and until > ${shanghaiDay('endedAt')}
        and wh * 360000 > ${hundredths(powerFactor)}::bigint * rated_w * seconds
    )
    select hits.*, (select code from piles where id = pile_id) from hits
    where not exists (
      select from pile_periods earlier
      where asset_id = pile_id and since <= ${shanghaiDay('startedAt')} and until > ${shanghaiDay('startedAt')}
        and wh * 360000 <= ${hundredths(powerFactor)}::bigint * earlier.rated_w * seconds)
    order by wh::float8 / seconds / rated_w desc, order_id`.execute(db);

  return doubtsOf(rows, (worst) => ({
    rule: 'overPower',
    factor: powerFactor,
    leastMinutes: powerMinutes,
    cases: worst.map((row) => ({
      order: spanOf(row),
      pile: { id: String(row.pileId), code: row.code },
      wh: row.wh,
      seconds: row.seconds,
      addedSeconds: row.addedSeconds,
      ratedW: row.ratedW,
    })),
  }));
};
