import { orderSources } from '@evcs/domain/orders';
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  dayRangeFilters,
  instant,
  kwh,
  operatorRef,
  place,
  rangeInOrder,
  recordId,
  whereFilters,
  yuan,
} from './fields.ts';
import { listInput, pageOf } from './list.ts';
import { usage } from './usage.ts';

const order = z.object({
  id: recordId,
  orderNo: z.string().describe('Unique within its operator'),
  status: code,
  source: z.enum(orderSources),
  ...operatorRef,
  ...place,
  station: z.object({ id: recordId, name: z.string() }).nullable(),
  connectorId: z.string().nullable(),
  startTime: instant.nullable(),
  endTime: instant.nullable(),
  durationSeconds: z.int().nullable(),
  energyKwh: kwh.nullable(),
  electricityFee: yuan.nullable(),
  serviceFee: yuan.nullable(),
  totalAmount: yuan.nullable(),
  refundAmount: yuan,
  stopReason: code.nullable(),
  holdReason: z.string().nullable().describe('Why its bill is held'),
});
export type Order = z.output<typeof order>;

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
    status: codeFilter.optional(),
    source: z.enum(orderSources).optional(),
  }).check(rangeInOrder),
  output: pageOf(order).extend({
    totals: usage.describe('Of all the booked orders that match, whatever the page'),
  }),
});

export const getOrder = endpoint({
  method: 'GET',
  path: '/orders/{id}',
  summary: 'One order',
  access: 'order:read',
  input: byId,
  output: order,
});
