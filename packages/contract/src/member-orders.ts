import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  code,
  codeFilter,
  instant,
  kwh,
  namedRecord,
  operatorRef,
  recordId,
  yuan,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

const memberOrder = z.object({
  id: recordId,
  orderNo: z.string(),
  status: code,
  ...operatorRef,
  station: namedRecord.nullable(),
  endTime: instant.nullable(),
  energyKwh: kwh.nullable(),
  totalAmount: yuan.nullable(),
  refundAmount: yuan,
  byWallet: z.boolean().describe('The platform started it, so the wallets pay for it'),
});
export type MemberOrder = z.output<typeof memberOrder>;

export const listMemberOrders = endpoint({
  method: 'GET',
  path: '/member-orders',
  summary: "A member's orders, the newest first",
  access: 'member:read',
  input: listInput(['id'], { member: recordId, status: codeFilter.optional() }),
  output: pageOf(memberOrder),
});

const startedCharge = z.object({
  id: recordId.describe("The order's"),
  orderNo: z.string(),
  outcome: z
    .enum(['accepted', 'refused', 'unanswered'])
    .describe('A refused order is cancelled. An unanswered one may yet begin'),
  answer: z.string(),
  // The default is for an answer that an earlier release kept under an idempotency key.
  warning: z.string().nullable().default(null).describe('Says why the tariff is not known'),
  tariff: z
    .array(
      z.object({
        from: z.string().describe('HH:mm'),
        electricityPrice: z.string().nullable(),
        servicePrice: z.string().nullable(),
      }),
    )
    .describe('Yuan per kWh, with four decimals'),
});
export type StartedCharge = z.output<typeof startedCharge>;

export const startCharge = endpoint({
  method: 'POST',
  path: '/members/{id}/charges',
  summary:
    "Have the operator check a connector, give its tariff and start. The member's wallets pay",
  action: { zh: '为会员启动充电', en: 'Start a charge for a member' },
  access: 'order:control',
  movesMoney: true,
  input: z.object({
    id: recordId.min(1),
    connector: recordId.min(1).describe("A connector's `id`"),
  }),
  output: startedCharge,
});
