import * as z from 'zod';
import { kwh, yuan } from './fields.ts';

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
});
export type Usage = z.output<typeof usage>;
