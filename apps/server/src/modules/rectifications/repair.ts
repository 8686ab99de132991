import type { OutputOf } from '@evcs/contract/endpoint';
import type { getRectificationHistory, RepairCheck } from '@evcs/contract/rectifications';
import { linkMode } from '@evcs/domain/enums';
import type { RepairState } from '@evcs/domain/rectifications';
import { dayMs, hourMs, toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { isDown } from '../availability/index.ts';
import { isHeard, silenceMs } from '../operators/index.ts';

type Notice = Row<'rectifications'>;
type Items = RepairCheck['items'];

const hasHeld = ({ rules }: Notice, since: Date, now: Date) =>
  now.getTime() - since.getTime() >= rules.repairHours * hourMs;

/** A feed is mended when it is heard now, and has had no silence of the kind that caused the notice for long enough. */
async function checkFeed(db: Db, notice: Notice, now: Date): Promise<Items> {
  const { rows } = await sql<{ since: Date | null }>`
    select max(started_at) as since from (
      select operator_id, started_at, lag(last_seen_at) over (order by started_at) as heard_before
      from status_spells where operator_id = ${notice.operatorId}
    ) spells
    where ${isHeard('spells.operatorId', now)}
      and (heard_before is null or started_at - heard_before >= make_interval(hours => ${notice.rules.silentHours}))`.execute(
    db,
  );
  const since = rows[0]?.since ?? null;
  const state = since ? (hasHeld(notice, since, now) ? 'mended' : 'holding') : 'down';
  return [{ connector: null, state, upSince: ifKnown(since, toIso), orderAt: null }];
}

interface ConnectorFacts {
  id: number;
  code: string;
  isServing: boolean;
  isKnown: boolean;
  upSince: Date | null;
  orderAt: Date | null;
}

async function checkConnectors(
  db: Db,
  notice: Notice,
  needsStatus: boolean,
  now: Date,
): Promise<Items> {
  const log = sql`connector_state_log log where log.connector_id = connectors.id`;
  // An order from before the drafting says nothing of the repair, even on a connector that was never down.
  const ordersSince = sql`booked_orders orders where orders.operator_id = connectors.operator_id
    and energy_wh is distinct from 0 and ended_at >= greatest(up.since, ${notice.draftedAt})`;
  const { rows } = await sql<ConnectorFacts>`
    select connectors.id, connectors.code, up.since as up_since,
      connectors.service = 'inService' as is_serving,
      states.status is not null and ${isHeard('connectors.operatorId', now)} as is_known,
      least(
        (select ended_at from ${ordersSince} and orders.connector_code = connectors.code order by ended_at limit 1),
        -- An order that names only its pile or its station may have been on this connector.
        (select ended_at from ${ordersSince} and orders.connector_code is null and orders.station_id = connectors.station_id
          and coalesce(orders.pile_code = (select code from piles where id = connectors.pile_id), true) order by ended_at limit 1)
      ) as order_at
    from connectors left join connector_states states on states.connector_id = connectors.id,
      lateral (select case when not ${isDown(sql`states.status`)} then least(states.since, (
        select min(at) from ${log} and not ${isDown(sql`log.status`)}
          and at >= coalesce((select max(at) from ${log} and ${isDown(sql`log.status`)}), '-infinity')
      )) end as since offset 0) up
    where ${isAnyOf(
      'connectors.id',
      notice.connectors.map(({ id }) => Number(id)),
    )}
    order by connectors.code`.execute(db);

  function stateOf({ isServing, isKnown, upSince, orderAt }: ConnectorFacts): RepairState {
    if (!isServing) return 'dropped';
    if (needsStatus) {
      if (!isKnown) return 'unknown';
      if (!upSince) return 'down';
      if (!hasHeld(notice, upSince, now)) return 'holding';
    }
    return orderAt ? 'mended' : 'noOrder';
  }
  return rows.map((row) => ({
    connector: { id: String(row.id), name: row.code },
    state: stateOf(row),
    upSince: row.isKnown ? ifKnown(row.upSince, toIso) : null,
    orderAt: ifKnown(row.orderAt, toIso),
  }));
}

/** Statuses and orders cannot settle a doubt about figures, or a notice that names no connector. */
export async function checkRepair(db: Db, notice: Notice, now: Date): Promise<RepairCheck> {
  const operator = await db
    .selectFrom('operators')
    .select('linkMode')
    .where('id', '=', notice.operatorId)
    .executeTakeFirstOrThrow();
  const needsStatus = operator.linkMode === linkMode.code.feed;
  let items: Items = [];
  if (notice.cause === 'silentFeed') items = await checkFeed(db, notice, now);
  else if (notice.cause !== 'dataAudit')
    items = await checkConnectors(db, notice, needsStatus, now);
  const verdict = items.every(({ state }) => state === 'mended') ? 'passed' : 'failed';
  return {
    checkedAt: toIso(now),
    verdict: items.length > 0 ? verdict : 'notApplicable',
    needsStatus,
    items,
  };
}

const maxHistoryRows = 100;

/** As in availability, a status holds until the next, but is known only while its operator is heard from. */
export async function readHistory(
  db: Db,
  notice: Notice,
  now: Date,
): Promise<OutputOf<typeof getRectificationHistory>> {
  const from = new Date(notice.draftedAt.getTime() - 3 * dayMs);
  const to = notice.endedAt ?? now;
  const range = { from: toIso(from), to: toIso(to) };
  const heard = sql`(
    select coalesce(range_agg(tstzrange(started_at, last_seen_at + make_interval(secs => ${silenceMs / 1000}))), '{}')
      * tstzmultirange(tstzrange(${from}, ${to}))
    from status_spells where operator_id = ${notice.operatorId})`;
  type Span = { id: number; since: Date; until: Date; isDown: boolean };
  const spanOf = ({ since, until, ...span }: Span) => ({
    from: toIso(since),
    to: toIso(until),
    state: span.isDown ? ('down' as const) : ('up' as const),
  });

  if (notice.cause === 'silentFeed') {
    const { rows } = await sql<Span>`
      select 0 as id, lower(span) as since, upper(span) as until, false as is_down from unnest(${heard}) span`.execute(
      db,
    );
    return { ...range, rows: [{ connector: null, spans: rows.map(spanOf) }] };
  }
  const connectors = notice.connectors.slice(0, maxHistoryRows);
  const { rows } = await sql<Span>`
    with held as (
      select connectors.id, status, tstzrange(at, lead(at, 1, ${to}::timestamptz) over (partition by connectors.id order by at, change.id)) as during
      from connectors, lateral (
        select 0 as id, ${from}::timestamptz as at, coalesce(
          (select status from connector_states where connector_id = connectors.id and since < ${from}),
          (select status from connector_state_log where connector_id = connectors.id and at < ${from} order by at desc, id desc limit 1)
        ) as status
        union all
        select id, at, status from connector_state_log where connector_id = connectors.id and at >= ${from} and at < ${to}
      ) change
      where ${isAnyOf(
        'connectors.id',
        connectors.map(({ id }) => Number(id)),
      )}
    )
    select id, is_down, lower(span) as since, upper(span) as until from (
      select id, ${isDown(sql`status`)} as is_down, range_agg(during) as spans from held where status is not null group by 1, 2
    ) merged, unnest(spans * ${heard}) span
    order by since`.execute(db);
  const spans = Map.groupBy(rows, ({ id }) => String(id));
  return {
    ...range,
    rows: connectors.map(({ id, code }) => ({
      connector: { id, name: code },
      spans: (spans.get(id) ?? []).map(spanOf),
    })),
  };
}
