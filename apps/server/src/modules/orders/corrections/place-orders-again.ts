import { isDeepStrictEqual } from 'node:util';
import { orderLogEvent } from '@evcs/domain/enums';
import { type HoldReason, holdReasonLabels } from '@evcs/domain/orders';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { isAnyOf, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { publishChange } from '../../../platform/live.ts';
import { noteOrders, type OrderPlace, type Site, traceSites } from '../../assets/index.ts';
import { hasTooMuchEnergy, holdReasonOf } from '../bills/hold-reason.ts';
import { reviseOrders, type Revision } from '../bills/revise-orders.ts';
import { billOf } from '../bills/stored-bill.ts';
import { type LogEntry, writeLog } from '../order-log.ts';
import { placeOrder } from '../place-order.ts';
import { isBooked } from '../state-machine.ts';
import type { BookedOrder, StoredOrder } from '../tables.ts';
import { doubtBookedOrders } from './doubt-booked-orders.ts';

const batchSize = 5000;

export interface ChangedAssets {
  /** By station, the first day whose orders may be concerned. */
  stations: ReadonlyMap<number, string>;
  /** The ids and names of new or renamed stations. */
  stationNames?: string[];
  pileCodes?: string[];
  connectorCodes?: string[];
}

/** The orders whose place or verdict may have changed with these assets, in batches. */
async function* ordersTouching(
  tx: Tx,
  operatorId: string,
  changed: ChangedAssets,
): AsyncGenerator<StoredOrder[]> {
  const { stations, stationNames = [], pileCodes = [], connectorCodes = [] } = changed;
  const atStations = [...Map.groupBy(stations.keys(), (id) => stations.get(id))].map(
    ([day, ids]) => sql`${isAnyOf('stationId', ids)}
      and (ended_at is null or ended_at >= (${day}::date::timestamp at time zone interval '8 hours'))`,
  );
  const conditions = [
    ...atStations,
    ...(connectorCodes.length > 0 ? [isAnyOf('connectorCode', connectorCodes)] : []),
    ...(pileCodes.length > 0
      ? [sql`connector_id is null and ${isAnyOf('pileCode', pileCodes)}`]
      : []),
    ...(stationNames.length > 0
      ? [sql`station_id is null and ${isAnyOf('namedStation', stationNames)}`]
      : []),
  ];
  if (conditions.length === 0) return;
  const { rows } = await sql<{ id: number }>`
    select id from orders where operator_id = ${operatorId} and ((${sql.join(conditions, sql`) or (`)}))`.execute(
    tx,
  );
  for (const batch of chunk(rows, batchSize)) {
    const ids = batch.map(({ id }) => id);
    yield await tx.selectFrom('orders').selectAll().where(isAnyOf('id', ids)).execute();
  }
}

/** Staff have accepted these orders' bills as they are, whatever the power. */
async function findAccepted(tx: Tx, orders: readonly StoredOrder[]): Promise<Set<number>> {
  const rows = await tx
    .selectFrom('orderLog')
    .select('orderId')
    .where(
      isAnyOf(
        'orderId',
        orders.map(({ id }) => id),
      ),
    )
    .where('event', '=', orderLogEvent.code.billCorrected)
    .where('actor', 'is not', null)
    .execute();
  return new Set(rows.map(({ orderId }) => orderId));
}

/** Only the power can have changed, so no other reason to hold a booked order is looked for again. */
function verdictOf(order: StoredOrder, site: Site | undefined, now: Date): HoldReason | null {
  const bill = billOf(order);
  if (!bill || !site) return order.holdReason;
  if (order.holdReason === 'tooMuchEnergy') return holdReasonOf(bill, site.ratedW, now) ?? null;
  const isImpossible =
    isBooked(order) && site.ratedW !== null && hasTooMuchEnergy(bill, site.ratedW);
  return order.holdReason ?? (isImpossible ? 'tooMuchEnergy' : null);
}

const releasedNote = {
  zh: '额定功率更新后，电量已在合理范围内',
  en: 'Its energy is possible at the power that is now known',
};

export interface OrderMoves {
  ordersRecounted: number;
  ordersHeld: number;
  ordersReleased: number;
}

/**
 * Moves orders, and their statistics, to assets that have just arrived or changed, and judges their energy
 * again. With `keepsPlaces`, it only adds what is known of their equipment. With `doubtsBooked`, it also
 * puts the operator's impossible bills in doubt, wherever they are, and leaves them booked.
 */
export async function placeOrdersAgain(
  tx: Tx,
  operatorId: string,
  now: Date,
  changed: ChangedAssets,
  { keepsPlaces = false, doubtsBooked = false } = {},
): Promise<OrderMoves> {
  const moves = { ordersRecounted: 0, ordersHeld: 0, ordersReleased: 0 };
  for await (const orders of ordersTouching(tx, operatorId, changed)) {
    const siteOf = await traceSites(tx, orders);
    const accepted = await findAccepted(tx, orders);
    const revisions: Revision[] = [];
    const open: (OrderPlace & { id: number })[] = [];
    const log: (LogEntry & { orderId: number })[] = [];
    const unchanged: BookedOrder[] = [];

    for (const before of orders) {
      const site = siteOf(before);
      const place = placeOrder(site, before);
      if (
        keepsPlaces &&
        (place.stationId !== before.stationId || place.cityCode !== before.cityCode)
      )
        continue;
      const isJudged = !keepsPlaces && !accepted.has(before.id);
      const holdReason = isJudged ? verdictOf(before, site, now) : before.holdReason;
      const hasMoved = !isDeepStrictEqual(before, { ...before, ...place });
      const hasNewVerdict = holdReason !== before.holdReason;
      moves.ordersRecounted += Number(hasMoved && isBooked(before));
      if (hasNewVerdict) {
        moves[holdReason ? 'ordersHeld' : 'ordersReleased'] += 1;
        const { billHeld, billCorrected } = orderLogEvent.code;
        const entry = holdReason
          ? { event: billHeld, note: holdReasonLabels[holdReason] }
          : { event: billCorrected, note: releasedNote };
        log.push({ orderId: before.id, at: now, ...entry });
      }
      if (hasNewVerdict || (hasMoved && isBooked(before)))
        revisions.push({ before, after: { ...before, ...place, holdReason } });
      else if (hasMoved) open.push({ id: before.id, ...place });
      else if (isBooked(before)) unchanged.push(before);
    }

    await updateMany(tx, 'openOrders', ['id'], open);
    await reviseOrders(tx, revisions, siteOf, now);
    await writeLog(tx, log);
    await noteOrders(
      tx,
      unchanged.map((order) => ({ ...order, site: siteOf(order) })),
      now,
    );
    await publishChange(
      tx,
      'orders',
      revisions.map(({ after }) => after),
    );
  }
  if (doubtsBooked) await doubtBookedOrders(tx, operatorId, now);
  return moves;
}
