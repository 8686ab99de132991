import { labels } from '@evcs/contract/labels';
import { orderLabels } from '@evcs/contract/orders';
import type { Band, BandEnergy } from '@evcs/domain/bands';
import { equipmentType, orderStatus, siteKind, stationType, stopReason } from '@evcs/domain/enums';
import { maskPhone, maskPlate, maskVin } from '@evcs/domain/masking';
import {
  type ConflictState,
  conflictStateLabels,
  disputeReason,
  type HoldReason,
  holdReasonLabels,
  type OrderSource,
  orderSourceLabels,
} from '@evcs/domain/orders';
import type { Place } from '@evcs/domain/regions';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';
import type { OrderPlace } from '../assets/index.ts';

/** What its operator says of a charge's payment, its end and its meter. It is shown, and not computed with. */
export interface ChargeFacts {
  paidFen?: number;
  /** An ISO time. */
  paidAt?: string;
  payChannel?: number;
  discount?: string;
  stopCode?: string;
  stopText?: string;
  meterStartWh?: number;
  meterEndWh?: number;
}

/** What a bill says beyond its figures. */
export interface OrderDetails extends ChargeFacts {
  phone?: string;
  plate?: string;
  vin?: string;
  /** A file gave both the id and the name of a station that is not registered. This is the one not in `namedStation`. */
  stationAlias?: string;
  /** A file said that a held bill was refunded in full, whatever its total turns out to be. */
  isRefundWhole?: true;
}

/** In fen, or the whole of the total. */
export type Refund = number | 'all';

/** A stretch of a charge at one price. `Time` is text where it is stored as JSON. */
export interface TariffPeriod<Time = Date> {
  startedAt: Time;
  endedAt: Time;
  electricityPrice?: number;
  servicePrice?: number;
  energyWh?: number;
  electricityFen?: number;
  serviceFen?: number;
  /** The band of the province's schedule in which it lies wholly. */
  band?: Band;
}

/** The operator's final word on a charge, from any source. Null is unknown, never zero. */
export interface BillFields<Time = Date> {
  /** The operator's id for the station, or its name. */
  namedStation: string | null;
  pileCode: string | null;
  connectorCode: string | null;
  /** The names that a file's row gives beside those ids. An earlier run may have read only the names. */
  otherNames?: { station: string | null; pile: string | null };
  /** The place it names, which counts only while its station's is unknown. */
  place?: Place;
  startedAt: Time;
  endedAt: Time;
  energyWh: number | null;
  electricityFen: number | null;
  serviceFen: number | null;
  totalFen: number | null;
  /** A file had no total, and this one is the sum of its two fees. */
  isTotalImplied?: boolean;
  /** What a file says was refunded. It is left out where the file does not say. */
  refundFen?: Refund;
  stopReason: number | null;
  details?: OrderDetails;
  periods?: TariffPeriod<Time>[];
  bands?: BandEnergy;
  /** Its fees miss its total by a fen only because each was rounded. */
  hasRoundedFees?: boolean;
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
  bands: BandEnergy | null;
  /** On a booked order, it says why the bill is in doubt although money has already moved for it. */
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

interface OrderTables {
  orderKeys: {
    id: Generated<number>;
    orderNo: string;
    operatorId: string;
    formerNo: string | null;
  };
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

declare module '../../platform/db/tables.ts' {
  interface Tables extends OrderTables {}
}

const personalDetails = { phone: maskPhone, plate: maskPlate, vin: maskVin };

/** The columns that open and booked orders have in common. */
const orderColumns = {
  orderNo: column.plain(labels.orderNumber),
  status: column.code(labels.status, orderStatus),
  operatorId: column.plain(labels.operator),
  cityCode: column.region(labels.city),
  countyCode: column.region(labels.county),
  stationId: column.reference(labels.station, 'stations'),
  connectorId: column.plain(labels.connector),
  siteKind: column.code(labels.siteKind, siteKind),
  ownerId: column.plain(labels.owner),
  energyWh: column.plain(labels.energy, 'Wh'),
  electricityFen: column.fen(labels.electricityFee),
  serviceFen: column.fen(labels.serviceFee),
  totalFen: column.fen(labels.total),
  refundFen: column.fen(labels.refund),
  details: column.json(labels.otherDetails, personalDetails),
  startedAt: column.plain(labels.startTime),
  endedAt: column.plain(labels.endTime),
  source: column.word(orderLabels.source, orderSourceLabels),
  namedStation: column.plain({ zh: '上报的充电站', en: 'Station as named' }),
  pileCode: column.plain(labels.pileId),
  connectorCode: column.plain(labels.connectorId),
  stationType: column.code(labels.stationType, stationType),
  equipmentType: column.code(labels.equipmentType, equipmentType),
  stopReason: column.code(orderLabels.stopReason, stopReason),
  periods: column.plain({ zh: '分时明细', en: 'Tariff periods' }),
  bands: column.plain({ zh: '尖峰平谷电量', en: 'Energy by band' }),
  holdReason: column.word(orderLabels.holdReason, holdReasonLabels),
  billedAt: column.plain({ zh: '账单时间', en: 'Billed' }),
  closedAt: column.plain({ zh: '关闭时间', en: 'Closed' }),
  isUnrated: column.plain(orderLabels.ratedPowerUnknown),
  countsWithoutConnector: column.plain({
    zh: '按桩或站计入利用率',
    en: 'Counted by its pile or station',
  }),
  id: column.plain(labels.id),
};

export const orderTables: TablePolicies<OrderTables> = {
  orderKeys: 'unaudited',
  openOrders: {
    label: { zh: '未入账订单', en: 'Open order' },
    readWith: 'audit:read',
    columns: {
      ...orderColumns,
      stage: column.code({ zh: '充电阶段', en: 'Stage' }, orderStatus),
      soc: column.plain(labels.soc, '%'),
      voltage: column.plain(orderLabels.voltage, 'V'),
      current: column.plain(orderLabels.current, 'A'),
      sampledAt: column.plain({ zh: '采样时间', en: 'Sampled' }),
      plottedAt: column.plain({ zh: '曲线更新时间', en: 'Last point of the curve' }),
      lastSeenAt: column.plain(labels.lastSeen),
    },
  },
  bookedOrders: {
    label: { zh: '已入账订单', en: 'Booked order' },
    readWith: 'audit:read',
    columns: {
      ...orderColumns,
    },
  },
  orders: 'unaudited',
  orderConflicts: {
    label: { zh: '冲突账单', en: 'Conflicting bill' },
    readWith: 'audit:read',
    columns: {
      reason: column.plain(labels.reason),
      source: column.word(orderLabels.source, orderSourceLabels),
      orderId: column.plain(labels.order),
      bill: column.json({ zh: '账单', en: 'Bill' }, personalDetails),
      fingerprint: column.plain({ zh: '账单摘要', en: "Bill's digest" }),
      receivedAt: column.plain({ zh: '收到时间', en: 'Received' }),
      state: column.word(labels.state, conflictStateLabels),
      decidedAt: column.plain({ zh: '处理时间', en: 'Decided' }),
      decidedBy: column.plain({ zh: '处理人', en: 'Decided by' }),
      id: column.plain(labels.id),
    },
  },
  orderLog: 'unaudited',
  orderSampleLog: 'unaudited',
  orderDisputes: {
    label: { zh: '对账差异', en: 'Dispute' },
    readWith: 'audit:read',
    columns: {
      orderNo: column.plain(labels.orderNumber),
      reason: column.code(labels.reason, disputeReason),
      operatorId: column.plain(labels.operator),
      energyWh: column.plain(labels.energy, 'Wh'),
      totalFen: column.fen(labels.total),
      id: column.plain(labels.id),
      checkNo: column.plain(orderLabels.checkNumber),
      checkedAt: column.plain(orderLabels.checkedAt),
    },
  },
};
