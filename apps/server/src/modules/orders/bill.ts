import { hash } from 'node:crypto';
import type { HoldReason } from '@evcs/domain/orders';
import type { Place } from '@evcs/domain/regions';
import type { OrderDetails, StoredOrder } from '../../platform/db/tables/orders.ts';

/** The operator's final word on a charge, by whichever door it came. Null is unknown, never zero. */
export interface Bill {
  /** Without one, the order gets a number derived from its station, pile, connector and start. */
  orderNo: string | null;
  /** The operator's id for the station, or its name. */
  namedStation: string | null;
  pileCode: string | null;
  connectorCode: string | null;
  /** The place it names, which counts only while its station's is unknown. */
  place?: Place;
  startedAt: Date;
  endedAt: Date;
  energyWh: number | null;
  electricityFen: number | null;
  serviceFen: number | null;
  totalFen: number | null;
  stopReason: number | null;
  details?: OrderDetails;
}

export interface NumberedBill extends Bill {
  orderNo: string;
}

export interface BillOutcome {
  orderNo: string;
  /**
   * - `booked`, `held`: it is now the order's bill.
   * - `repeated`: it was seen before, and changed nothing.
   * - `conflict`: it differs from the order's decided bill, and is kept beside it.
   * - `skipped`: it has no number, and its connector has an order with that start.
   */
  result: 'booked' | 'held' | 'repeated' | 'conflict' | 'skipped';
  /** Whether this bill is the first that was heard of its order. */
  isNew: boolean;
  holdReason?: HoldReason;
}

export function withNumber(bill: Bill): NumberedBill {
  const { orderNo, namedStation, pileCode, connectorCode, startedAt } = bill;
  if (orderNo !== null) return { ...bill, orderNo };
  const digest = hash('sha256', JSON.stringify([namedStation, pileCode, connectorCode, startedAt]));
  return { ...bill, orderNo: `F${digest.slice(0, 20).toUpperCase()}` };
}

type Figures = Pick<
  StoredOrder,
  | 'connectorCode'
  | 'startedAt'
  | 'endedAt'
  | 'energyWh'
  | 'electricityFen'
  | 'serviceFen'
  | 'totalFen'
>;

/** Two bills of one order are the same bill when this is the same. */
export const fingerprintOf = (bill: Figures): string =>
  JSON.stringify([
    bill.connectorCode,
    bill.startedAt?.getTime(),
    bill.endedAt?.getTime(),
    bill.energyWh,
    bill.electricityFen,
    bill.serviceFen,
    bill.totalFen,
  ]);
