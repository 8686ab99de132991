import type { ConflictState, HoldReason, OrderSource } from '@evcs/domain/orders';
import type { Place } from '@evcs/domain/regions';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';

/** What a bill says beyond its figures. */
export interface OrderDetails {
  phone?: string;
  plate?: string;
  vin?: string;
}

/** A stretch of a charge at one price. `Time` is text where it is stored as JSON. */
export interface TariffPeriod<Time = Date> {
  startedAt: Time;
  endedAt: Time;
  electricityPrice?: number;
  servicePrice?: number;
  energyWh?: number;
  electricityFen?: number;
  serviceFen?: number;
}

/** The operator's final word on a charge, by whichever door it came. Null is unknown, never zero. */
export interface BillFields<Time = Date> {
  /** The operator's id for the station, or its name. */
  namedStation: string | null;
  pileCode: string | null;
  connectorCode: string | null;
  /** The place it names, which counts only while its station's is unknown. */
  place?: Place;
  startedAt: Time;
  endedAt: Time;
  energyWh: number | null;
  electricityFen: number | null;
  serviceFen: number | null;
  totalFen: number | null;
  stopReason: number | null;
  details?: OrderDetails;
  periods?: TariffPeriod<Time>[];
}

/** Where an order is, and what statistics can be narrowed by. */
export interface OrderPlace {
  stationId: number | null;
  connectorId: number | null;
  cityCode: string | null;
  countyCode: string | null;
  stationType: number | null;
  siteKind: number | null;
  equipmentType: number | null;
  /** Neither its connector nor its pile states a power. */
  isUnrated: boolean;
}

export interface StoredOrder extends OrderPlace {
  id: number;
  operatorId: string;
  orderNo: string;
  status: number;
  source: OrderSource;
  namedStation: string | null;
  pileCode: string | null;
  connectorCode: string | null;
  startedAt: Date | null;
  endedAt: Date | null;
  energyWh: number | null;
  electricityFen: number | null;
  serviceFen: number | null;
  totalFen: number | null;
  refundFen: number;
  stopReason: number | null;
  details: OrderDetails | null;
  periods: TariffPeriod<string>[] | null;
  holdReason: HoldReason | null;
  billedAt: Date | null;
  /** When staff cancelled or closed it. A refused start has none. */
  closedAt: Date | null;
}

export interface OpenOrder extends StoredOrder {
  /** The furthest status of 0 to 4 that it reached, to which it returns after a silence. */
  stage: number;
  soc: number | null;
  voltage: number | null;
  current: number | null;
  /** The operator's time of those readings. */
  sampledAt: Date | null;
  /** The time of the curve's last point. */
  plottedAt: Date | null;
  /** Our time of the last news. */
  lastSeenAt: Date | null;
}

export interface BookedOrder extends StoredOrder {
  startedAt: Date;
  endedAt: Date;
}

export interface OrderTables {
  orderKeys: { id: Generated<number>; orderNo: string; operatorId: string };
  openOrders: Omit<OpenOrder, 'stage'> & { stage: Generated<number> };
  bookedOrders: BookedOrder;
  /** A view of both. */
  orders: StoredOrder;
  orderConflicts: {
    id: Generated<number>;
    orderId: number;
    source: OrderSource;
    fingerprint: string;
    bill: BillFields<string>;
    receivedAt: Date;
    state: ConflictState;
    decidedAt: Date | null;
    decidedBy: string | null;
    reason: string | null;
  };
  orderLog: {
    id: Generated<number>;
    orderId: number;
    at: Date;
    event: number;
    note: Text | null;
    /** The member of staff, and the reason they gave. */
    actor: string | null;
    reason: string | null;
  };
  orderSampleLog: { orderId: number; at: Date; powerW: number | null; soc: number | null };
  orderDisputes: {
    id: Generated<number>;
    operatorId: string;
    orderNo: string;
    checkNo: string;
    checkedAt: Date;
    reason: number;
    energyWh: number | null;
    totalFen: number | null;
  };
}
