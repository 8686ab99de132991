import { quotaType, subsidyBasis, subsidyResult } from '@evcs/domain/enums';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  codeOf,
  day,
  dayRangeFilters,
  freeText,
  instant,
  rangeInOrder,
  reason,
  recordId,
  regionCode,
  version,
  yuan,
} from './base/fields.ts';
import { listInput, maxPageSize, pageOf } from './base/list.ts';
import { memberRef } from './members.ts';
import { typedYuan } from './base/typed-amount.ts';
import { debtRepaid, orderRef } from './wallets.ts';

const bound = z.string().max(40).nullable().describe('Yuan, kWh, stars or a level, by the basis');
const value = z.string().max(40).describe("Yuan, or a percentage of the order's amount");

const terms = z.object({
  basis: code,
  min: bound,
  max: bound,
  result: code,
  value,
  from: z.string(),
  to: z.string(),
  cityCodes: z.array(z.string()),
  cityNames: z.array(z.string()),
  capType: code.nullable(),
  cap: yuan.nullable(),
});
export type Terms = z.output<typeof terms>;

const termsInput = z.object({
  basis: codeOf(subsidyBasis).describe('1 order amount, 2 energy, 3 station stars, 4 user level'),
  min: bound.optional(),
  max: bound.optional(),
  result: codeOf(subsidyResult).describe('1 fixed value, 2 ratio'),
  value,
  from: day,
  to: day,
  cityCodes: z.array(regionCode).max(50).default([]).describe('None means anywhere'),
  budget: typedYuan(1_000_000_000),
  capType: codeOf(quotaType).nullish(),
  cap: typedYuan(1_000_000).nullish(),
});
export type TermsInput = z.output<typeof termsInput>;

const name = z.string().trim().min(1).max(50);

const rule = terms.extend({
  id: recordId,
  version,
  name: z.string(),
  disabled: z.boolean(),
  budget: yuan,
  used: yuan.describe('Paid, less what was withdrawn'),
  left: yuan,
  pending: z.int().describe('Applications that await a decision'),
});
export type Rule = z.output<typeof rule>;

export const listRules = endpoint({
  method: 'GET',
  path: '/subsidy-rules',
  summary: 'List subsidy rules, with the budget used and left',
  access: 'subsidy:read',
  input: listInput(['id', 'name', 'budget', 'used'], { basis: codeFilter.optional() }),
  output: pageOf(rule).extend({ totals: z.object({ budget: yuan, used: yuan, left: yuan }) }),
});

export const previewRule = endpoint({
  method: 'GET',
  path: '/subsidy-rules/preview',
  summary: 'What these terms would have cost last month, by themselves and whatever their dates',
  access: 'subsidy:read',
  input: termsInput.omit({ from: true, to: true }),
  output: z.object({
    month: z.string(),
    orders: z.int(),
    members: z.int(),
    cost: yuan.describe('Within the cap and the budget'),
    costWithoutBudget: yuan,
  }),
});

const editing = { method: 'POST', access: 'subsidy:edit', output: byId } as const;

export const createRule = endpoint({
  ...editing,
  path: '/subsidy-rules',
  summary: 'Add a rule. It applies to orders that are booked from now on',
  action: { zh: '新增补贴规则', en: 'Add a subsidy rule' },
  input: termsInput.extend({ name }).check(rangeInOrder),
});

export const updateRule = endpoint({
  ...editing,
  method: 'PUT',
  path: '/subsidy-rules/{id}',
  summary: 'Edit a rule. Its applications keep it as it stood',
  action: { zh: '编辑补贴规则', en: 'Edit a subsidy rule' },
  input: termsInput.extend({ id: recordId, name, version: version.optional() }).check(rangeInOrder),
});

export const disableRule = endpoint({
  ...editing,
  path: '/subsidy-rules/{id}/disable',
  summary: 'Stop a rule from making applications',
  action: { zh: '停用补贴规则', en: 'Suspend a subsidy rule' },
  input: byId,
});

export const enableRule = endpoint({
  ...disableRule,
  path: '/subsidy-rules/{id}/enable',
  summary: 'Let a disabled rule make applications again',
  action: { zh: '启用补贴规则', en: 'Resume a subsidy rule' },
});

const subsidy = z.object({
  id: recordId,
  status: code,
  ruleId: recordId,
  ruleName: z.string(),
  member: memberRef,
  order: orderRef,
  orderAmount: yuan,
  endTime: instant,
  claimed: yuan.describe("The rule's result, before any limit"),
  awarded: yuan.nullable(),
  withdrawn: yuan.nullable(),
  reason: freeText,
  createdAt: instant,
  decidedAt: instant.nullable(),
  decidedBy: z.string().nullable(),
});
export type Subsidy = z.output<typeof subsidy>;

export const listSubsidies = endpoint({
  method: 'GET',
  path: '/subsidies',
  summary:
    "List applications. `q` finds a member, or the start of an order's number; `from` and `to` go by the order's end",
  access: 'subsidy:read',
  input: listInput(['createdAt', 'claimed'], {
    status: codeFilter.optional(),
    rule: recordId.optional(),
    member: recordId.optional(),
    order: recordId.optional(),
    ...dayRangeFilters,
  }).check(rangeInOrder),
  output: pageOf(subsidy).extend({
    totals: z.object({ pending: yuan, awarded: yuan, withdrawn: yuan }),
  }),
});

const subsidyDetail = subsidy.extend({
  terms: terms.describe('The rule as it stood'),
  measure: z.string().describe("The order's value on the rule's basis"),
  sum: z
    .object({
      afterRefunds: yuan.describe('The claim, less the share that was refunded'),
      order: yuan.describe('The part of the order that subsidies have not paid or covered'),
      cap: yuan.nullable().describe("What is left of the member's cap"),
      budget: yuan.describe('What is left of the budget'),
      award: yuan.describe('The least of these'),
    })
    .nullable()
    .describe('At its approval, or now if it is pending'),
  awaitsPayment: z.boolean(),
  memberDisabled: z.boolean(),
  budget: yuan,
  budgetLeft: yuan,
});
export type SubsidyDetail = z.output<typeof subsidyDetail>;

export const getSubsidy = endpoint({
  method: 'GET',
  path: '/subsidies/{id}',
  summary: 'One application, with its sum step by step',
  access: 'subsidy:read',
  input: byId,
  output: subsidyDetail,
});

const decisions = z.object({
  decided: z.int(),
  awarded: yuan,
  debtRepaid,
  skipped: z.array(z.object({ id: recordId, orderNo: z.string(), cause: z.string() })),
});
export type Decisions = z.output<typeof decisions>;

const deciding = { method: 'POST', access: 'subsidy:approve', output: decisions } as const;
const ids = z.array(recordId).min(1).max(maxPageSize);

export const approveSubsidies = endpoint({
  ...deciding,
  path: '/subsidies/approve',
  summary: 'Approve applications, the oldest first. Refused only if none can be approved',
  action: { zh: '通过补贴申请', en: 'Approve subsidies' },
  movesMoney: true,
  input: z.object({ ids }),
});

export const rejectSubsidies = endpoint({
  ...deciding,
  path: '/subsidies/reject',
  summary: 'Reject applications. Refused only if none is pending',
  action: { zh: '驳回补贴申请', en: 'Reject subsidies' },
  input: z.object({ ids, reason }),
});

export const subsidyLabels = {
  awarded: { zh: '发放金额', en: 'Awarded' },
  basis: { zh: '补贴依据', en: 'Basis' },
  budgetUsed: { zh: '已用预算', en: 'Budget used' },
  capType: { zh: '限额类型', en: 'Cap type' },
  claimed: { zh: '申请金额', en: 'Claimed' },
  firstDay: { zh: '开始日期', en: 'First day' },
  lastDay: { zh: '结束日期', en: 'Last day' },
  memberCap: { zh: '会员限额', en: "Member's cap" },
  orderAmount: { zh: '订单金额', en: 'Order amount' },
  result: { zh: '补贴方式', en: 'Result' },
  reviewedBy: { zh: '审核人', en: 'Reviewed by' },
  ruleName: { zh: '规则名称', en: 'Rule name' },
  terms: { zh: '规则内容', en: 'Terms' },
  value: { zh: '补贴标准', en: 'Value' },
  withdrawn: { zh: '已收回', en: 'Withdrawn' },
} satisfies Labels;
