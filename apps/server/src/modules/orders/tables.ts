import { equipmentType, orderStatus, siteKind, stationType, stopReason } from '@evcs/domain/enums';
import { maskPhone, maskPlate, maskVin } from '@evcs/domain/masking';
import {
  type ConflictState,
  disputeReason,
  type HoldReason,
  holdReasonLabels,
  type OrderSource,
  orderSourceLabels,
} from '@evcs/domain/orders';
import type { Place } from '@evcs/domain/regions';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';
import type { OrderPlace } from '../assets/index.ts';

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

interface OrderTables {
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

declare module '../../platform/db/tables.ts' {
  interface Tables extends OrderTables {}
}

const { id, operatorId, cityCode, countyCode } = commonColumns;
const personalDetails = { phone: maskPhone, plate: maskPlate, vin: maskVin };

const shared = {
  orderNo: column.plain({ zh: '订单号', en: 'Order number' }),
  status: column.code({ zh: '状态', en: 'Status' }, orderStatus),
  stationId: column.reference({ zh: '充电站', en: 'Station' }, 'stations'),
  connectorId: column.plain({ zh: '充电枪', en: 'Connector' }),
  siteKind: column.code({ zh: '建设场所', en: 'Site kind' }, siteKind),
  energyWh: column.plain({ zh: '电量（Wh）', en: 'Energy (Wh)' }),
  electricityFen: column.plain({ zh: '电费（分）', en: 'Electricity fee (fen)' }),
  serviceFen: column.plain({ zh: '服务费（分）', en: 'Service fee (fen)' }),
  totalFen: column.plain({ zh: '总金额（分）', en: 'Total (fen)' }),
  refundFen: column.plain({ zh: '退款（分）', en: 'Refunded (fen)' }),
  details: column.json({ zh: '其他信息', en: 'Other details' }, personalDetails),
  startedAt: column.plain({ zh: '开始时间', en: 'Start time' }),
  endedAt: column.plain({ zh: '结束时间', en: 'End time' }),
  source: column.word({ zh: '来源', en: 'Source' }, orderSourceLabels),
  namedStation: column.plain({ zh: '上报的充电站', en: 'Station as named' }),
  pileCode: column.plain({ zh: '充电桩编码', en: 'Pile id' }),
  connectorCode: column.plain({ zh: '充电枪编码', en: 'Connector id' }),
  stationType: column.code({ zh: '站点类型', en: 'Station type' }, stationType),
  equipmentType: column.code({ zh: '设备类型', en: 'Equipment type' }, equipmentType),
  stopReason: column.code({ zh: '结束原因', en: 'Stop reason' }, stopReason),
  periods: column.plain({ zh: '分时明细', en: 'Tariff periods' }),
  holdReason: column.word({ zh: '异常原因', en: 'Hold reason' }, holdReasonLabels),
  billedAt: column.plain({ zh: '账单时间', en: 'Billed' }),
  closedAt: column.plain({ zh: '关闭时间', en: 'Closed' }),
  isUnrated: column.plain({ zh: '额定功率未知', en: 'Rated power unknown' }),
};

export const orderTables: TablePolicies<OrderTables> = {
  orderKeys: 'unaudited',
  openOrders: {
    label: { zh: '未入账订单', en: 'Open order' },
    readWith: 'audit:read',
    columns: {
      orderNo: shared.orderNo,
      status: shared.status,
      operatorId,
      cityCode,
      countyCode,
      stationId: shared.stationId,
      connectorId: shared.connectorId,
      siteKind: shared.siteKind,
      energyWh: shared.energyWh,
      electricityFen: shared.electricityFen,
      serviceFen: shared.serviceFen,
      totalFen: shared.totalFen,
      refundFen: shared.refundFen,
      details: shared.details,
      startedAt: shared.startedAt,
      endedAt: shared.endedAt,
      source: shared.source,
      namedStation: shared.namedStation,
      pileCode: shared.pileCode,
      connectorCode: shared.connectorCode,
      stationType: shared.stationType,
      equipmentType: shared.equipmentType,
      stopReason: shared.stopReason,
      periods: shared.periods,
      holdReason: shared.holdReason,
      billedAt: shared.billedAt,
      closedAt: shared.closedAt,
      stage: column.code({ zh: '充电阶段', en: 'Stage' }, orderStatus),
      soc: column.plain({ zh: 'SOC（%）', en: 'SOC (%)' }),
      voltage: column.plain({ zh: '电压（V）', en: 'Voltage (V)' }),
      current: column.plain({ zh: '电流（A）', en: 'Current (A)' }),
      sampledAt: column.plain({ zh: '采样时间', en: 'Sampled' }),
      plottedAt: column.plain({ zh: '曲线更新时间', en: 'Last point of the curve' }),
      lastSeenAt: column.plain({ zh: '最近上报', en: 'Last seen' }),
      id,
      isUnrated: shared.isUnrated,
    },
  },
  bookedOrders: {
    label: { zh: '已入账订单', en: 'Booked order' },
    readWith: 'audit:read',
    columns: {
      orderNo: shared.orderNo,
      status: shared.status,
      operatorId,
      cityCode,
      countyCode,
      stationId: shared.stationId,
      connectorId: shared.connectorId,
      siteKind: shared.siteKind,
      energyWh: shared.energyWh,
      electricityFen: shared.electricityFen,
      serviceFen: shared.serviceFen,
      totalFen: shared.totalFen,
      refundFen: shared.refundFen,
      details: shared.details,
      startedAt: shared.startedAt,
      endedAt: shared.endedAt,
      source: shared.source,
      namedStation: shared.namedStation,
      pileCode: shared.pileCode,
      connectorCode: shared.connectorCode,
      stationType: shared.stationType,
      equipmentType: shared.equipmentType,
      stopReason: shared.stopReason,
      periods: shared.periods,
      holdReason: shared.holdReason,
      billedAt: shared.billedAt,
      closedAt: shared.closedAt,
      id,
      isUnrated: shared.isUnrated,
    },
  },
  orders: 'unaudited',
  orderConflicts: {
    label: { zh: '冲突账单', en: 'Conflicting bill' },
    readWith: 'audit:read',
    columns: {
      reason: column.plain({ zh: '原因', en: 'Reason' }),
      source: shared.source,
      orderId: column.plain({ zh: '订单', en: 'Order' }),
      bill: column.json({ zh: '账单', en: 'Bill' }, personalDetails),
      fingerprint: column.plain({ zh: '账单摘要', en: "Bill's digest" }),
      receivedAt: column.plain({ zh: '收到时间', en: 'Received' }),
      state: column.word(
        { zh: '处理状态', en: 'State' },
        {
          waiting: { zh: '待处理', en: 'Undecided' },
          accepted: { zh: '已采纳', en: 'Accepted' },
          dismissed: { zh: '已驳回', en: 'Dismissed' },
          replaced: { zh: '已被替换', en: 'Replaced' },
        },
      ),
      decidedAt: column.plain({ zh: '处理时间', en: 'Decided' }),
      decidedBy: column.plain({ zh: '处理人', en: 'Decided by' }),
      id,
    },
  },
  orderLog: 'unaudited',
  orderSampleLog: 'unaudited',
  orderDisputes: {
    label: { zh: '对账差异', en: 'Dispute' },
    readWith: 'audit:read',
    columns: {
      orderNo: shared.orderNo,
      reason: column.code({ zh: '原因', en: 'Reason' }, disputeReason),
      operatorId,
      energyWh: shared.energyWh,
      totalFen: shared.totalFen,
      id,
      checkNo: column.plain({ zh: '对账批次', en: 'Check number' }),
      checkedAt: column.plain({ zh: '对账时间', en: 'Checked' }),
    },
  },
};
