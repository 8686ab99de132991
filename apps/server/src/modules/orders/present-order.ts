import { type DialectName, dialectOf, speaks } from '@evcs/cec102';
import type { ActiveOrder, BillFigures, Order } from '@evcs/contract/orders';
import { type BandEnergy, byBand } from '@evcs/domain/bands';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import { holdReasonLabels } from '@evcs/domain/orders';
import { toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import { ifKnown } from '../../platform/if-known.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';
import type { Figures } from './bills/bill.ts';
import { isSilent, mayBeCharging } from './state-machine.ts';
import type { OpenOrder, OrderDetails, StoredOrder } from './tables.ts';

/**
 * These are subqueries and not joins, so that only the rows of a page look them up. The query must call
 * its rows `orders`.
 */
export const lookups = [
  sql<string>`(select name from operators where operators.id = orders.operator_id)`.as(
    'operatorName',
  ),
  sql<string | null>`(select name from stations where stations.id = orders.station_id)`.as(
    'stationName',
  ),
  sql<boolean>`exists (select from order_conflicts where order_id = orders.id and state = 'waiting')`.as(
    'hasConflict',
  ),
  // Only an order without a bill can be stopped, so an export of billed orders is spared this lookup.
  sql<DialectName | null>`case when orders.billed_at is null then
    (select link_options ->> 'dialect' from operators where operators.id = orders.operator_id) end`.as(
    'dialect',
  ),
] as const;

export interface OrderRow extends StoredOrder {
  operatorName: string;
  stationName: string | null;
  hasConflict: boolean;
  dialect: DialectName | null;
}

const silence = {
  zh: '运营商长时间未上报进度或账单',
  en: 'The operator has sent no progress or bill for too long',
};

const secondsBetween = (start: Date | null, end: Date | null): number | null =>
  start && end && end >= start ? Math.round((end.getTime() - start.getTime()) / 1000) : null;

export const presentFigures = (
  bill: Figures & Pick<StoredOrder, 'stopReason'> & { bands?: BandEnergy | null },
): BillFigures => ({
  connectorId: bill.connectorCode,
  startTime: ifKnown(bill.startedAt, toIso),
  endTime: ifKnown(bill.endedAt, toIso),
  energyKwh: ifKnown(bill.energyWh, formatKwh),
  electricityFee: ifKnown(bill.electricityFen, formatYuan),
  serviceFee: ifKnown(bill.serviceFen, formatYuan),
  totalAmount: ifKnown(bill.totalFen, formatYuan),
  stopReason: bill.stopReason,
  bandKwh: ifKnown(bill.bands ?? null, (energy) => byBand((band) => formatKwh(energy[band]))),
});

function stopCauseOf(details: OrderDetails | null): string | null {
  const { stopText, stopCode } = details ?? {};
  return stopText && stopCode ? `${stopText} (${stopCode})` : (stopText ?? stopCode ?? null);
}

export function presentOrder(row: OrderRow, { language }: Viewer): Order {
  const cause = isSilent(row) ? silence : row.holdReason && holdReasonLabels[row.holdReason];
  return {
    id: String(row.id),
    orderNo: row.orderNo,
    status: row.status,
    source: row.source,
    operatorId: row.operatorId,
    operatorName: row.operatorName,
    ...namedPlace(row, language),
    station: ifKnown(row.stationName, (name) => ({ id: String(row.stationId), name })),
    connector: ifKnown(row.connectorId, (id) => ({
      id: String(id),
      name: row.connectorCode ?? '',
    })),
    ...presentFigures(row),
    durationSeconds: secondsBetween(row.startedAt, row.endedAt),
    refundAmount: formatYuan(row.refundFen),
    paidAmount: ifKnown(row.details?.paidFen ?? null, formatYuan),
    payChannel: row.details?.payChannel ?? null,
    stopCause: stopCauseOf(row.details),
    holdReason: cause?.[language] ?? null,
    hasConflict: row.hasConflict,
  };
}

/** Adds the live readings, which only an order without a bill has. */
export const presentWithReadings = (
  row: OrderRow & Partial<OpenOrder>,
  viewer: Viewer,
): ActiveOrder => ({
  ...presentOrder(row, viewer),
  durationSeconds: secondsBetween(row.startedAt, row.endedAt ?? row.sampledAt ?? null),
  soc: row.soc ?? null,
  voltage: row.voltage ?? null,
  current: row.current ?? null,
  lastSeenAt: ifKnown(row.billedAt ?? row.lastSeenAt ?? null, toIso),
  mayStop:
    mayBeCharging(row) &&
    row.connectorCode !== null &&
    speaks(dialectOf(row.dialect ?? undefined), 'query_stop_charge'),
});
