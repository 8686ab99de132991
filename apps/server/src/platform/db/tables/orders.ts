import type { HoldReason, OrderSource } from '@evcs/domain/orders';
import type { Generated } from 'kysely';

/** What a bill says beyond its figures. */
export interface OrderDetails {
  phone?: string;
  plate?: string;
  vin?: string;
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
  holdReason: HoldReason | null;
  billedAt: Date | null;
}

export interface BookedOrder extends StoredOrder {
  startedAt: Date;
  endedAt: Date;
}

export interface OrderTables {
  orderKeys: { id: Generated<number>; orderNo: string; operatorId: string };
  openOrders: StoredOrder;
  bookedOrders: BookedOrder;
  /** A view of both. */
  orders: StoredOrder;
  orderConflicts: {
    id: Generated<number>;
    orderId: number;
    source: OrderSource;
    fingerprint: string;
    /** The bill as JSON, so its times are ISO text. */
    bill: object;
    receivedAt: Date;
  };
}
