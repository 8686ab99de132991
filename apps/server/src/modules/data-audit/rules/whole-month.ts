/** The rules that doubt a station's month of orders as a whole. */
import { orderStatus, stationType } from '@evcs/domain/enums';
import { dayOf } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import {
  anyOf,
  byStation,
  type Doubt,
  hundredths,
  inBatch,
  orderSeconds,
  readOrders,
  type Rule,
} from './rule.ts';

const shownGroups = 8;

export const identicalOrders: Rule = async (db, batch) => {
  const { identicalOrders: leastOrders, identicalKwh, identicalPercent } = batch.policy;
  type Group = { wh: number; seconds: number; orders: number; isOver: boolean };
  // A file without times gives every order no duration, which does not make them alike.
  const { rows } = await sql<Group & { stationId: number; among: number }>`
    with groups as (
      select station_id, energy_wh as wh, ${orderSeconds} as seconds, count(*) as orders,
        (sum(count(*)) over (partition by station_id))::bigint as among
      from booked_orders orders where ${inBatch(batch)} and energy_wh >= ${hundredths(identicalKwh) * 10}
      group by 1, 2, 3
    ), judged as (
      select *, orders > 1 and orders * 10000 > among * ${hundredths(identicalPercent)} as is_over
      from groups where among >= ${leastOrders} and seconds > 0
    )
    select * from (
      select *, row_number() over (partition by station_id order by orders desc, wh desc, seconds) as rank
      from judged where station_id in (select station_id from judged where is_over)
    ) ranked where is_over or rank <= ${shownGroups} order by rank`.execute(db);

  const doubts: Doubt[] = [];
  for (const [stationId, groups] of byStation(rows)) {
    const over = groups.filter(({ isOver }) => isOver);
    const alike = anyOf(
      over.map(({ wh, seconds }) => sql`energy_wh = ${wh} and ${orderSeconds} = ${seconds}`),
    );
    doubts.push({
      stationId,
      evidence: {
        rule: 'identicalOrders',
        overPercent: identicalPercent,
        leastOrders,
        leastKwh: identicalKwh,
        among: groups[0]?.among ?? 0,
        groups: groups.map(({ wh, seconds, orders, isOver }) => ({ wh, seconds, orders, isOver })),
      },
      evidenceMarks: over.map(({ wh, seconds }) => `${wh} ${seconds}`),
      orders: await readOrders(db, stationId, sql`${inBatch(batch)} and (${alike})`),
    });
  }
  return doubts;
};

/** Free, unpaid and fully refunded orders say nothing about a price. The type is that of the order's day. */
const isPaidAndPublic = sql`station_type = ${stationType.code.public} and status <> ${orderStatus.code.unpaid}
  and total_fen > 0 and total_fen > refund_fen and energy_wh is not null`;

export const price: Rule = async (db, batch) => {
  const { lowestPrice, highestPrice } = batch.policy;
  const paid = sql`${inBatch(batch)} and ${isPaidAndPublic}`;
  const { rows } = await sql<{ stationId: number; fen: number; wh: number; isLow: boolean }>`
    select * from (
      select station_id, sum(total_fen)::bigint as fen, sum(energy_wh)::bigint as wh,
        sum(total_fen) * 1000 < sum(energy_wh) * ${hundredths(lowestPrice)} as is_low
      from booked_orders orders where ${paid} group by 1
    ) sums where wh > 0 and (is_low or fen * 1000 > wh * ${hundredths(highestPrice)})`.execute(db);

  const doubts: Doubt[] = [];
  for (const { stationId, ...sums } of rows) {
    const orders = await readOrders(db, stationId, paid);
    const days = [...Map.groupBy(orders, ({ endedAt }) => dayOf(endedAt))]
      .map(([day, own]) => ({
        day,
        fen: sumBy(own, ({ totalFen }) => totalFen ?? 0),
        wh: sumBy(own, ({ energyWh }) => energyWh ?? 0),
      }))
      .toSorted((a, b) => a.day.localeCompare(b.day));
    doubts.push({
      stationId,
      evidence: { rule: 'price', lowest: lowestPrice, highest: highestPrice, ...sums, days },
      evidenceMarks: [sums.isLow ? 'low' : 'high'],
      orders,
    });
  }
  return doubts;
};
