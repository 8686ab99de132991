import { unlikelyReasons } from '@evcs/domain/orders';
import type { OrderDetail } from '@evcs/contract/orders';
import { formatKwh, toKw } from '@evcs/domain/energy';
import { orderLogEvent } from '@evcs/domain/enums';
import { maskPhone, maskPlate, maskVin } from '@evcs/domain/masking';
import { formatPrice, formatYuan } from '@evcs/domain/money';
import { toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { billFromJson } from './bills/stored-bill.ts';
import { findDispute } from './disputes/disputes.ts';
import { inOrder, type LogEntry, readLog } from './order-log.ts';
import { presentFigures, presentWithReadings } from './present-order.ts';
import { requireOrder } from './queries.ts';
import { isHeld, isSilent } from './state-machine.ts';
import type { StoredOrder, TariffPeriod } from './tables.ts';

const conflictsShown = 20;

/** The name of the station that a kept bill names by its id, or else the bill's own word for it. */
const stationOfBill = ({ operatorId }: StoredOrder) => sql<string | null>`coalesce(
  (select name from stations where operator_id = ${operatorId} and code = bill ->> 'namedStation'),
  bill ->> 'namedStation')`;

export async function describeOrder(db: Db, viewer: Viewer, id: string): Promise<OrderDetail> {
  const order = await requireOrder(db, viewer.scope, id);
  const open = await db
    .selectFrom('openOrders')
    .selectAll()
    .where('id', '=', order.id)
    .executeTakeFirst();
  const samples = await db
    .selectFrom('orderSampleLog')
    .selectAll()
    .where('orderId', '=', order.id)
    .orderBy('at')
    .execute();
  const conflicts = await db
    .selectFrom('orderConflicts')
    .selectAll()
    .select(stationOfBill(order).as('stationName'))
    .where('orderId', '=', order.id)
    .orderBy(sql`state <> 'waiting', id desc`)
    .limit(conflictsShown)
    .execute();
  const { written, implied } = await readLog(db, order);
  const { meterStartWh = null, meterEndWh = null } = order.details ?? {};

  return {
    ...presentWithReadings({ ...order, ...open }, viewer),
    waitsOn: isHeld(order) ? 'heldBill' : isSilent(order) ? 'silence' : null,
    isOnlyUnlikely: unlikelyReasons.has(order.holdReason),
    billedAt: ifKnown(order.billedAt, toIso),
    namedStation: order.namedStation,
    paidAt: ifKnown(order.details?.paidAt ?? null, (time) => toIso(new Date(time))),
    discount: order.details?.discount ?? null,
    meter:
      (meterStartWh ?? meterEndWh) === null
        ? null
        : { startKwh: ifKnown(meterStartWh, formatKwh), endKwh: ifKnown(meterEndWh, formatKwh) },
    customer: presentCustomer(order, viewer),
    periods: (order.periods ?? []).map(presentPeriod),
    samples: samples.map(({ at, powerW, soc }) => ({
      at: toIso(at),
      powerKw: ifKnown(powerW, toKw),
      soc,
    })),
    log: inOrder([...written, ...implied, ...conflicts.flatMap(arrivalOf)]).map((entry) =>
      presentEntry(entry, viewer),
    ),
    conflicts: conflicts.map((conflict) => ({
      id: String(conflict.id),
      state: conflict.state,
      receivedAt: toIso(conflict.receivedAt),
      ...presentFigures(billFromJson(conflict.bill)),
      stationName: conflict.stationName,
      periods: (conflict.bill.periods ?? []).map(presentPeriod),
      decidedAt: ifKnown(conflict.decidedAt, toIso),
      reason: conflict.reason,
    })),
    dispute: await findDispute(db, order),
  };
}

function presentCustomer(
  { details }: StoredOrder,
  { scope, permissions }: Viewer,
): OrderDetail['customer'] {
  if (!details || scope.kind !== 'everything' || !permissions.includes('member:read')) return null;
  const { phone = null, plate = null, vin = null } = details;
  if (!phone && !plate && !vin) return null;
  return {
    phone: ifKnown(phone, maskPhone),
    plate: ifKnown(plate, maskPlate),
    vin: ifKnown(vin, maskVin),
  };
}

const presentPeriod = (period: TariffPeriod<string>): OrderDetail['periods'][number] => ({
  startTime: toIso(new Date(period.startedAt)),
  endTime: toIso(new Date(period.endedAt)),
  electricityPrice: ifKnown(period.electricityPrice ?? null, formatPrice),
  servicePrice: ifKnown(period.servicePrice ?? null, formatPrice),
  energyKwh: ifKnown(period.energyWh ?? null, formatKwh),
  electricityFee: ifKnown(period.electricityFen ?? null, formatYuan),
  serviceFee: ifKnown(period.serviceFen ?? null, formatYuan),
});

const conflictNote = {
  zh: '与原账单不一致，作为冲突账单保留',
  en: 'It differs, and is kept as a conflict',
};

const arrivalOf = ({ state, receivedAt }: Row<'orderConflicts'>): LogEntry[] =>
  state === 'replaced'
    ? []
    : [{ at: receivedAt, event: orderLogEvent.code.billReceived, note: conflictNote }];

const presentEntry = (
  { at, event, note, actor = null, reason = null }: LogEntry,
  { language, permissions }: Viewer,
): OrderDetail['log'][number] => ({
  at: toIso(at),
  event,
  note: note?.[language] ?? null,
  actor: permissions.includes('order:correct') ? actor : null,
  // The reason for stopping a charge concerns its customer, so it is not shown to everyone who reads the
  // bill.
  reason:
    event !== orderLogEvent.code.stopRequested || permissions.includes('order:control')
      ? reason
      : null,
});
