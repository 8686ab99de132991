import * as z from 'zod';
import { kwh, yuan } from './base/fields.ts';

export const bandEnergy = z.object({ cusp: kwh, peak: kwh, flat: kwh, valley: kwh });

/** The sums over booked orders. A sum is null when there are orders and none of them has the value. */
export const usage = z.object({
  orders: z.int(),
  energyKwh: kwh.nullable(),
  chargingHours: z.number(),
  electricityFee: yuan.nullable(),
  serviceFee: yuan.nullable(),
  totalAmount: yuan.nullable().describe('Yuan, before refunds'),
  refundAmount: yuan,
  ordersWithoutAmount: z.int(),
  bandKwh: bandEnergy
    .nullable()
    .describe('By time of use, over the orders that state it. Null if none does'),
});
export type Usage = z.output<typeof usage>;

/** One period's sums. All are null in a period before the platform's first order, and in one that has not begun. */
export const periodUsage = usage.extend({
  orders: usage.shape.orders.nullable(),
  chargingHours: usage.shape.chargingHours.nullable(),
  refundAmount: usage.shape.refundAmount.nullable(),
  ordersWithoutAmount: usage.shape.ordersWithoutAmount.nullable(),
});
export type PeriodUsage = z.output<typeof periodUsage>;
