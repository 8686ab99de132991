import { payMethod } from '@evcs/domain/enums';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  codeOf,
  dayRangeFilters,
  freeText,
  instant,
  rangeInOrder,
  reason,
  recordId,
  yuan,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { memberRef } from './members.ts';
import { typedYuan } from './base/typed-amount.ts';
import { maxYuan } from './wallets.ts';

const recharge = z.object({
  id: recordId,
  member: memberRef,
  amount: yuan,
  payMethod: code,
  reference: z.string(),
  note: freeText,
  status: code,
  createdAt: instant,
  createdBy: z.string(),
  decidedAt: instant.nullable(),
  decidedBy: z.string().nullable(),
  reversedAt: instant.nullable(),
  reversedBy: z.string().nullable(),
  reason: freeText,
});
export type Recharge = z.output<typeof recharge>;

const listedRecharge = recharge.extend({
  recordedByYou: z.boolean().describe('Whoever recorded a recharge cannot confirm it'),
});
export type ListedRecharge = z.output<typeof listedRecharge>;

export const listRecharges = endpoint({
  method: 'GET',
  path: '/recharges',
  summary: 'List recharges. `q` finds a reference or a member',
  access: 'wallet:read',
  input: listInput(['createdAt', 'amount'], {
    member: recordId.optional(),
    status: codeFilter.optional(),
    payMethod: codeFilter.optional(),
    ...dayRangeFilters,
  }).check(rangeInOrder),
  output: pageOf(listedRecharge).extend({
    totals: z.object({ credited: yuan, pending: yuan }),
    confirmAbove: yuan.describe('A recharge above this waits for a second person'),
  }),
});

export const createRecharge = endpoint({
  method: 'POST',
  path: '/members/{id}/recharges',
  summary: 'Record money received. A large amount waits for a second person',
  action: { zh: '登记充值', en: 'Record a recharge' },
  access: 'wallet:recharge',
  // The unique reference prevents a recharge from being recorded twice.
  input: z.object({
    id: recordId.min(1),
    amount: typedYuan(maxYuan),
    payMethod: codeOf(payMethod).describe('1 platform, 2 WeChat, 3 Alipay'),
    reference: z
      .string()
      .overwrite((text) => text.normalize('NFKC').replaceAll(/\p{Cf}/gu, ''))
      .trim()
      .min(1)
      .max(100)
      .describe('Taken once, whatever its spaces, case or width'),
    note: z.string().trim().max(200).optional(),
  }),
  output: recharge,
});

const deciding = { method: 'POST', access: 'wallet:confirm', output: recharge } as const;

export const confirmRecharge = endpoint({
  ...deciding,
  path: '/recharges/{id}/confirm',
  summary: 'Credit a recharge that someone else recorded',
  action: { zh: '确认充值', en: 'Confirm a recharge' },
  movesMoney: true,
  input: byId,
});

export const rejectRecharge = endpoint({
  ...deciding,
  path: '/recharges/{id}/reject',
  summary: 'Reject a recharge that awaits confirmation',
  action: { zh: '驳回充值', en: 'Reject a recharge' },
  input: byId.extend({ reason }),
});

export const reverseRecharge = endpoint({
  ...deciding,
  path: '/recharges/{id}/reverse',
  summary: 'Take back a credited recharge that has not been spent',
  action: { zh: '冲正充值', en: 'Reverse a recharge' },
  movesMoney: true,
  input: byId.extend({ reason }),
});

export const rechargeLabels = {
  paymentMethod: { zh: '支付方式', en: 'Payment method' },
  recordedAt: { zh: '登记时间', en: 'Recorded' },
  reversedAt: { zh: '冲正时间', en: 'Reversed' },
  reversedBy: { zh: '冲正人', en: 'Reversed by' },
  reviewedAt: { zh: '复核时间', en: 'Reviewed' },
  reviewedBy: { zh: '复核人', en: 'Reviewed by' },
} satisfies Labels;
