import { orderLogEvent } from '@evcs/domain/enums';
import { type HoldReason, holdReasonLabels } from '@evcs/domain/orders';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { isAnyOf, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { traceSites } from '../../assets/index.ts';
import { hasTooMuchEnergy, isTooExpensive } from '../bills/hold-reason.ts';
import { writeLog } from '../order-log.ts';
import type { BookedOrder } from '../tables.ts';

const batchSize = 5000;
const { billReceived, billHeld, billCorrected } = orderLogEvent.code;

/**
 * Narrows millions of orders to the few that are worth judging, and leaves out those that staff accepted.
 * Its bounds are lower than those in hold-reason.ts, which alone decide: the lowest power that could apply,
 * at most 1,000 kW, with no margin; and a total above both ¥100 and ¥5 a kWh.
 */
async function findCandidates(tx: Tx, operatorId: string): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select booked.id from booked_orders booked
    left join connectors on connectors.operator_id = booked.operator_id and connectors.code = booked.connector_code
    left join piles own_pile on own_pile.id = connectors.pile_id
    left join piles named_pile on named_pile.operator_id = booked.operator_id and named_pile.code = booked.pile_code
    where booked.operator_id = ${operatorId} and hold_reason is null
      and (
        energy_wh > least(connectors.rated_w, own_pile.rated_w, named_pile.rated_w, 1000000)
          * date_part('epoch', ended_at - started_at) / 3600
        or coalesce(total_fen, coalesce(electricity_fen, 0) + coalesce(service_fen, 0)) > greatest(10000, energy_wh / 2)
      )
      and not exists (select from order_log where order_id = booked.id and event = ${billCorrected} and actor is not null)`.execute(
    tx,
  );
  return rows.map(({ id }) => id);
}

function doubtOf(order: BookedOrder, ratedW: number | null): HoldReason | undefined {
  if (hasTooMuchEnergy(order, ratedW)) return 'tooMuchEnergy';
  return isTooExpensive(order, ratedW) ? 'tooExpensive' : undefined;
}

/** A bill's arrival is only implied while the log says nothing else about the bill, so it must now be written. */
async function logArrivals(tx: Tx, ids: readonly number[]): Promise<void> {
  await sql`
    insert into order_log (order_id, at, event)
    select id, billed_at, ${sql.lit(billReceived)} from booked_orders booked
    where ${isAnyOf('id', ids)} and billed_at is not null and not exists (
      select from order_log where order_id = booked.id and event in (${billReceived}, ${billHeld}, ${billCorrected})
    )`.execute(tx);
}

/**
 * Puts in doubt the orders that an earlier release booked with more energy or money than is possible.
 * They stay booked, so no figure, payment or subsidy changes until staff decide.
 */
export async function doubtBookedOrders(tx: Tx, operatorId: string, now: Date): Promise<void> {
  for (const ids of chunk(await findCandidates(tx, operatorId), batchSize)) {
    const orders = await tx
      .selectFrom('bookedOrders')
      .selectAll()
      .where(isAnyOf('id', ids))
      .execute();
    const siteOf = await traceSites(tx, orders);
    const doubted = orders.flatMap((order) => {
      const holdReason = doubtOf(order, siteOf(order)?.ratedW ?? null);
      return holdReason ? [{ id: order.id, endedAt: order.endedAt, holdReason }] : [];
    });
    await updateMany(tx, 'bookedOrders', ['id', 'endedAt'], doubted);
    await logArrivals(
      tx,
      doubted.map(({ id }) => id),
    );
    await writeLog(
      tx,
      doubted.map(({ id, holdReason }) => ({
        orderId: id,
        at: now,
        event: billHeld,
        note: holdReasonLabels[holdReason],
      })),
    );
  }
}
