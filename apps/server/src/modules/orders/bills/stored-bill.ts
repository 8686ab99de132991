import type { BillFields, StoredOrder } from '../tables.ts';
import type { NumberedBill } from './bill.ts';

interface Span<Time> {
  startedAt: Time;
  endedAt: Time;
}

export const withTextTimes = <Given extends Span<Date>>(span: Given) => ({
  ...span,
  startedAt: span.startedAt.toISOString(),
  endedAt: span.endedAt.toISOString(),
});

const withDates = <Given extends Span<string>>(span: Given) => ({
  ...span,
  startedAt: new Date(span.startedAt),
  endedAt: new Date(span.endedAt),
});

export const billToJson = (bill: BillFields): BillFields<string> => ({
  ...withTextTimes(bill),
  periods: bill.periods?.map(withTextTimes),
});

export const billFromJson = (bill: BillFields<string>): BillFields => ({
  ...withDates(bill),
  periods: bill.periods?.map(withDates),
});

/** The bill that an order has now, held or booked, if it has one. */
export function billOf(order: Omit<StoredOrder, 'id'>): NumberedBill | undefined {
  const { billedAt, startedAt, endedAt } = order;
  if (!billedAt || !startedAt || !endedAt) return undefined;
  return {
    orderNo: order.orderNo,
    namedStation: order.namedStation,
    pileCode: order.pileCode,
    connectorCode: order.connectorCode,
    startedAt,
    endedAt,
    energyWh: order.energyWh,
    electricityFen: order.electricityFen,
    serviceFen: order.serviceFen,
    totalFen: order.totalFen,
    stopReason: order.stopReason,
    details: order.details ?? undefined,
    periods: order.periods?.map(withDates),
    bands: order.bands ?? undefined,
  };
}
