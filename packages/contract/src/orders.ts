import { conflictStates, disputeStates, orderSources } from '@evcs/domain/orders';
import { parseDateTime } from '@evcs/domain/time';
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  day,
  dayRangeFilters,
  instant,
  kwh,
  namedRecord,
  operatorRef,
  place,
  rangeInOrder,
  reason,
  recordId,
  whereFilters,
  yuan,
} from './fields.ts';
import { listInput, pageOf } from './list.ts';
import { usage } from './usage.ts';

const figures = {
  connectorId: z.string().nullable(),
  startTime: instant.nullable(),
  endTime: instant.nullable(),
  energyKwh: kwh.nullable(),
  electricityFee: yuan.nullable(),
  serviceFee: yuan.nullable(),
  totalAmount: yuan.nullable(),
  stopReason: code.nullable(),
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
  holdReason: z.string().nullable().describe('Why it is in error'),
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
    pile: recordId.optional().describe("A pile's `id`"),
    connector: recordId.optional().describe("A connector's `id`"),
    conflict: z.enum(['waiting', 'any']).optional().describe('Only orders with a conflicting bill'),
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
  billedAt: instant.nullable(),
  namedStation: z.string().nullable().describe("The station's id or name, as the operator gave it"),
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
      note: z.string().nullable(),
      actor: z.string().nullable().describe('Only for those who may correct orders'),
      reason: z.string().nullable(),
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
        reason: z.string().nullable(),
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

const decision = byId.extend({ reason });

const typed = (isValid: (text: string) => boolean, zh: string, en: string) =>
  z.string().trim().max(40).refine(isValid, { params: { zh, en } }).optional();

const typedTime = typed(
  (text) => !!parseDateTime(text) || z.iso.datetime({ offset: true }).safeParse(text).success,
  '请按 2026-06-01 09:30:00 的格式填写北京时间',
  'Write Shanghai time as 2026-06-01 09:30:00',
).describe('ISO 8601 with an offset, or Shanghai time as `yyyy-MM-dd HH:mm:ss`');

const typedYuan = typed(
  (text) => /^\d{1,6}(\.\d{1,2})?$/.test(text),
  '金额须在 0 至 999999.99 元之间，最多两位小数',
  'An amount is 0 to 999999.99 yuan, with at most two decimals',
);

/** Each replaces the bill's own value. */
const corrections = z.object({
  startTime: typedTime,
  endTime: typedTime,
  energyKwh: typed(
    (text) => /^\d{1,6}(\.\d{1,3})?$/.test(text),
    '电量须在 0 至 999999.999 kWh 之间，最多三位小数',
    'Energy is 0 to 999999.999 kWh, with at most three decimals',
  ),
  electricityFee: typedYuan,
  serviceFee: typedYuan,
  totalAmount: typedYuan,
});
export type Corrections = z.output<typeof corrections>;

const correcting = { method: 'POST', access: 'order:correct', output: z.null() } as const;

const seenBill = {
  billedAt: instant
    .max(40)
    .optional()
    .describe("The order's `billedAt`. Refused if another bill has come since."),
};

export const acceptHeldBill = endpoint({
  ...correcting,
  path: '/orders/{id}/accept',
  summary: 'Book a held bill, as it is or with corrected values',
  action: { zh: '确认挂起账单入账', en: 'Accept a held bill' },
  movesMoney: 'sometimes',
  input: decision.extend({ ...corrections.shape, ...seenBill }),
});

export const cancelHeldBill = endpoint({
  ...correcting,
  path: '/orders/{id}/cancel',
  summary: 'Cancel an order whose bill is held',
  action: { zh: '取消挂起账单', en: 'Cancel a held bill' },
  input: decision.extend(seenBill),
});

export const closeSilentOrder = endpoint({
  ...correcting,
  path: '/orders/{id}/close',
  summary: 'Close an order that has gone silent',
  action: { zh: '关闭失联订单', en: 'Close a silent order' },
  input: decision,
});

export const acceptConflict = endpoint({
  ...correcting,
  path: '/orders/{id}/accept-conflict',
  summary: "Book a conflicting bill in place of the order's own",
  action: { zh: '采纳冲突账单', en: 'Accept a conflicting bill' },
  movesMoney: 'sometimes',
  input: decision.extend({ conflictId: recordId, ...corrections.shape }),
});

export const dismissConflict = endpoint({
  ...correcting,
  path: '/orders/{id}/dismiss-conflict',
  summary: 'Leave an order as it is, and set a conflicting bill aside',
  action: { zh: '驳回冲突账单', en: 'Dismiss a conflicting bill' },
  input: decision.extend({ conflictId: recordId }),
});

export const stopCharge = endpoint({
  method: 'POST',
  path: '/orders/{id}/stop',
  summary: 'Ask the operator to stop a charge, and give its answer',
  action: { zh: '停止充电', en: 'Stop a charge' },
  access: 'order:control',
  input: decision,
  output: z.object({ accepted: z.boolean(), answer: z.string() }),
});
