import { conflictStates, disputeStates, orderSources } from '@evcs/domain/orders';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  day,
  dayRangeFilters,
  freeText,
  instant,
  kwh,
  namedRecord,
  operatorRef,
  ownerFilter,
  place,
  rangeInOrder,
  recordId,
  whereFilters,
  yuan,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { bandEnergy, usage } from './usage.ts';

const figures = {
  connectorId: z.string().nullable(),
  startTime: instant.nullable(),
  endTime: instant.nullable(),
  energyKwh: kwh.nullable(),
  electricityFee: yuan.nullable(),
  serviceFee: yuan.nullable(),
  totalAmount: yuan.nullable(),
  stopReason: code.nullable(),
  bandKwh: bandEnergy.nullable().describe('Its energy by time of use'),
};
export type BillFigures = z.output<z.ZodObject<typeof figures>>;

const order = z.object({
  id: recordId,
  orderNo: z.string().describe('Unique within its operator'),
  status: code,
  source: z.enum(orderSources),
  ...operatorRef,
  ...place,
  station: namedRecord.nullable(),
  connector: namedRecord.nullable(),
  ...figures,
  durationSeconds: z.int().nullable(),
  refundAmount: yuan,
  paidAmount: yuan.nullable().describe('What the driver paid the operator, after any discount'),
  payChannel: code.nullable(),
  stopCause: z
    .string()
    .nullable()
    .describe("The stop's cause in the operator's words, with the pile's own code"),
  holdReason: z
    .string()
    .nullable()
    .describe('Why it is in error or, if it is booked, why its bill is in doubt'),
  hasConflict: z.boolean().describe('A different bill waits for a decision'),
});
export type Order = z.output<typeof order>;

const hour = z
  .string()
  .refine(
    (text) => /^.{10}T([01]\d|2[0-3])$/.test(text) && day.safeParse(text.slice(0, 10)).success,
    {
      params: { zh: '时段的格式应为 2026-01-31T08', en: 'An hour is written as 2026-01-31T08' },
    },
  );

export const listOrders = endpoint({
  method: 'GET',
  path: '/orders',
  summary: 'List orders. `q` searches the start of the number; `from` and `to` filter by end time',
  access: 'order:read',
  input: listInput(['endTime'], {
    ...whereFilters,
    ...dayRangeFilters,
    orderNo: z.string().trim().max(100).optional(),
    station: recordId.optional().describe("A station's `id`"),
    owner: ownerFilter.optional(),
    pile: recordId.optional().describe("A pile's `id`"),
    connector: recordId.optional().describe("A connector's `id`"),
    conflict: z.enum(['waiting', 'any']).optional().describe('Only orders with a conflicting bill'),
    doubted: z.enum(['yes']).optional().describe('Only booked orders whose bill is in doubt'),
    lateAfterHours: z.coerce
      .number()
      .int()
      .min(0)
      .max(100_000)
      .optional()
      .describe('Only booked orders whose bill came more than this long after their end'),
    abnormalBelowKwh: z.coerce
      .number()
      .min(0)
      .max(1000)
      .optional()
      .describe("Only booked orders below this energy, or stopped by a charger's fault"),
    status: codeFilter.optional(),
    source: z.enum(orderSources).optional(),
    stationType: codeFilter.optional(),
    siteKind: codeFilter.optional(),
    equipmentType: codeFilter.optional(),
    hour: hour.optional().describe('Only orders that ended in this hour, such as 2026-01-31T08'),
  }).check(rangeInOrder),
  output: pageOf(order).extend({
    totals: usage
      .nullable()
      .describe(
        'Of all the booked orders that match, whatever the page. Null when `q` matches more than are counted',
      ),
  }),
});

const readings = {
  soc: z.number().nullable().describe('Per cent'),
  voltage: z.number().nullable(),
  current: z.number().nullable(),
  lastSeenAt: instant.nullable(),
};

const activeOrder = order.extend({ ...readings, mayStop: z.boolean() });
export type ActiveOrder = z.output<typeof activeOrder>;

export const listActiveOrders = endpoint({
  method: 'GET',
  path: '/active-orders',
  summary: 'List the orders under way (status 0 to 4), with their figures so far',
  access: 'order:read',
  input: listInput(['startTime', 'energyKwh', 'soc', 'lastSeenAt'], {
    ...whereFilters,
    station: recordId.optional().describe("A station's `id`"),
    status: codeFilter.optional(),
  }),
  output: pageOf(activeOrder).extend({
    counts: z
      .array(z.object({ status: code, orders: z.int() }))
      .describe('Whatever the `status` filter'),
    energyKwh: kwh.nullable().describe('So far, of all the orders that match'),
  }),
});

const dispute = z.object({
  id: recordId,
  orderNo: z.string(),
  orderId: recordId.nullable().describe('Null while nothing was heard of the order'),
  ...operatorRef,
  checkNo: z.string(),
  checkedAt: instant,
  reason: code,
  state: z.enum(disputeStates),
  theirEnergyKwh: kwh.nullable(),
  ourEnergyKwh: kwh.nullable(),
  theirAmount: yuan.nullable(),
  ourAmount: yuan.nullable(),
});
export type OrderDispute = z.output<typeof dispute>;

export const listOrderDisputes = endpoint({
  method: 'GET',
  path: '/order-disputes',
  summary: "List the orders on which an operator's reconciliation differed from the books",
  access: 'order:read',
  input: listInput(['checkedAt'], {
    ...whereFilters,
    reason: codeFilter.optional(),
    state: z.enum(disputeStates).optional(),
  }),
  output: pageOf(dispute),
});

const price = z.string().describe('Yuan per kWh, with four decimals');

const periods = z.array(
  z.object({
    startTime: instant,
    endTime: instant,
    electricityPrice: price.nullable(),
    servicePrice: price.nullable(),
    energyKwh: kwh.nullable(),
    electricityFee: yuan.nullable(),
    serviceFee: yuan.nullable(),
  }),
);

const orderDetail = activeOrder.extend({
  waitsOn: z
    .enum(['heldBill', 'silence'])
    .nullable()
    .describe('What staff have to decide, apart from conflicts'),
  isOnlyUnlikely: z
    .boolean()
    .describe('Its held bill is not impossible, so staff may book it as it is'),
  billedAt: instant.nullable(),
  namedStation: z.string().nullable().describe("The station's id or name, as the operator gave it"),
  paidAt: instant.nullable(),
  discount: z.string().nullable(),
  meter: z.object({ startKwh: kwh.nullable(), endKwh: kwh.nullable() }).nullable(),
  customer: z
    .object({
      phone: z.string().nullable(),
      plate: z.string().nullable(),
      vin: z.string().nullable(),
    })
    .nullable()
    .describe('Masked, and only for those who may read members'),
  periods,
  samples: z.array(
    z.object({ at: instant, powerKw: z.number().nullable(), soc: z.number().nullable() }),
  ),
  log: z.array(
    z.object({
      at: instant,
      event: code,
      note: freeText,
      actor: z.string().nullable().describe('Only for those who may correct orders'),
      reason: freeText,
    }),
  ),
  conflicts: z
    .array(
      z.object({
        id: recordId,
        state: z.enum(conflictStates),
        receivedAt: instant,
        ...figures,
        stationName: z.string().nullable(),
        periods,
        decidedAt: instant.nullable(),
        reason: freeText,
      }),
    )
    .describe('Its other bills, at most 20, with the waiting ones first'),
  dispute: dispute.nullable(),
});
export type OrderDetail = z.output<typeof orderDetail>;

export const getOrder = endpoint({
  method: 'GET',
  path: '/orders/{id}',
  summary: 'One order, with its log, tariff periods, curve, other bills and dispute',
  access: 'order:read',
  input: byId,
  output: orderDetail,
});

export const orderLabels = {
  checkNumber: { zh: '对账流水号', en: 'Check number' },
  checkedAt: { zh: '对账时间', en: 'Checked at' },
  costSoFar: { zh: '当前费用', en: 'Cost so far' },
  current: { zh: '电流', en: 'Current' },
  difference: { zh: '差异原因', en: 'Difference' },
  duration: { zh: '时长', en: 'Duration' },
  energySoFar: { zh: '已充电量', en: 'Energy so far' },
  paidAmount: { zh: '实付金额', en: 'Amount paid' },
  payChannel: { zh: '支付渠道', en: 'Paid through' },
  stopCause: { zh: '结束原因说明', en: 'Stop in words' },
  holdReason: { zh: '异常原因', en: 'Hold reason' },
  operatorAmount: { zh: '运营商金额', en: "Operator's amount" },
  operatorEnergy: { zh: '运营商电量', en: "Operator's energy" },
  platformAmount: { zh: '平台金额', en: "Platform's amount" },
  platformEnergy: { zh: '平台电量', en: "Platform's energy" },
  ratedPowerUnknown: { zh: '额定功率未知', en: 'Rated power unknown' },
  source: { zh: '来源', en: 'Source' },
  state: { zh: '当前状态', en: 'State' },
  stopReason: { zh: '结束原因', en: 'Stop reason' },
  voltage: { zh: '电压', en: 'Voltage' },
} satisfies Labels;
