import { grades } from '@evcs/domain/assessments';
import {
  awardCauses,
  claimStatuses,
  grantDoubts,
  orderStandings,
  pileCauses,
} from '@evcs/domain/grants';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  day,
  freeText,
  instant,
  kwh,
  namedRecord,
  nothing,
  reason,
  recordId,
  stationRef,
  whereFilters,
  yuan,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { typedDecimal } from './base/typed-amount.ts';
import { cuts, grantStep, programme } from './grant-programmes.ts';
import { tableImport } from './table-imports.ts';

const access = 'grant:read';
const doubts = z.array(z.enum(grantDoubts));
const days = z.array(z.object({ from: day, to: day }));

export const maxMeterKwh = 1_000_000_000;

const transfer = z.object({
  reference: z.string(),
  paidOn: day,
  recordedBy: z.string(),
  recordedAt: instant,
});

const award = z.object({
  id: recordId,
  programme: namedRecord,
  claim: recordId.nullable(),
  ...stationRef,
  ownerName: z.string().nullable().describe('Null where its operator owns it'),
  bookedKwh: kwh,
  meterKwh: kwh.nullable(),
  capKwh: kwh,
  eligibleKwh: kwh,
  eligibleKw: z.number(),
  grade: z.enum(grades).nullable(),
  earned: yuan.describe('Before its claim and the budget are considered'),
  amount: yuan.describe('After any shrinking to the budget'),
  provinceAmount: yuan,
  cityAmount: yuan,
  cause: z.enum(awardCauses).nullable().describe('Why it earns nothing'),
  isLeftOut: z.boolean(),
  isStruck: z.boolean(),
  doubts,
  payment: transfer.nullable(),
});
export type GrantAward = z.output<typeof award>;

const awardSorts = ['amount', 'eligibleKwh', 'stationId', 'doubts'] as const;
const awardFilters = {
  ...whereFilters,
  view: z.enum(['awarded', 'nothing', 'doubted', 'unpaid']).optional(),
};

export const listEstimate = endpoint({
  method: 'GET',
  path: '/grant-programmes/{id}/estimate',
  summary:
    "List a programme's awards. It waits up to 10 seconds for them, and then answers with `progress` alone",
  access,
  input: listInput(awardSorts, { id: recordId, ...awardFilters }),
  output: pageOf(award).extend({
    progress: z.number().nullable().describe('From 0 to 1, while there are no rows yet'),
  }),
});

export const listAwards = endpoint({
  method: 'GET',
  path: '/grant-awards',
  summary:
    "List the awards of all programmes but drafts, the most doubted first. `q` searches the station's name and code",
  access,
  input: listInput(awardSorts, {
    claim: recordId.optional(),
    station: recordId.optional().describe("A station's `id`"),
    ...awardFilters,
  }),
  output: pageOf(award),
});

const grantPile = z.object({
  id: recordId,
  pileId: z.string().describe("The operator's code for the pile"),
  serialNumber: z.string().nullable(),
  isDc: z.boolean().nullable(),
  ratedKw: z.number().nullable(),
  inServiceOn: day,
  isConfirmed: z.boolean(),
  cause: z.enum(pileCauses).nullable(),
  doubts,
  amount: yuan,
  twins: z.array(namedRecord).describe("Other piles in the caller's scope with its serial number"),
});
export type GrantPile = z.output<typeof grantPile>;

const awardDetail = award.extend({
  terms: programme,
  claimStatus: z.enum(claimStatuses).nullable(),
  mayClaim: z.boolean().describe('The caller may leave it out, or give its meter reading'),
  mayReview: z.boolean().describe('The caller may strike it out, or decide on its piles'),
  days: days.describe('The days on which the programme applies to it'),
  paidDays: days.describe('Those of them that another approved programme has paid'),
  serviceDays: z.int(),
  kwDays: z.number().describe('Its rated power, summed over its days in service'),
  orders: z.int(),
  refundedKwh: kwh,
  findingsKwh: kwh,
  noPileKwh: kwh,
  dcKw: z.number(),
  acKw: z.number(),
  gross: yuan,
  cuts,
  claimedInAll: yuan.describe('Of the whole programme, before it is shrunk to its budget'),
  struckReason: freeText,
  piles: z.array(grantPile),
  history: z.array(grantStep),
  latest: z
    .object({ bookedKwh: kwh, eligibleKwh: kwh, earned: yuan })
    .nullable()
    .describe('What all bills up to now would give, where that differs'),
});
export type AwardDetail = z.output<typeof awardDetail>;

export const getAward = endpoint({
  method: 'GET',
  path: '/grant-awards/{id}',
  summary: 'An award, with its terms, inputs and history',
  access,
  input: byId,
  output: awardDetail,
});

const awardOrder = z.object({
  id: recordId,
  orderNo: z.string().nullable(),
  endTime: instant.nullable(),
  energyKwh: kwh.nullable(),
  standing: z.enum(orderStandings),
  latestKwh: kwh
    .nullable()
    .describe('Its energy now, where that has been corrected since approval'),
});
export type AwardOrder = z.output<typeof awardOrder>;

export const listAwardOrders = endpoint({
  method: 'GET',
  path: '/grant-awards/{id}/orders',
  summary: "List an operating award's orders. From approval, they are as they stood then",
  access,
  input: listInput(['endTime'], { id: recordId, standing: z.enum(orderStandings).optional() }),
  output: pageOf(awardOrder),
});

export const claimAward = endpoint({
  method: 'POST',
  path: '/grant-awards/{id}/claim',
  summary:
    'Leave a station out of its claim, or give its meter reading. A field that is left out keeps its value',
  action: { zh: '填写申报的充电站', en: 'Fill in a claimed station' },
  access: 'grant:claim',
  input: byId.extend({
    isLeftOut: z.boolean().optional(),
    meterKwh: typedDecimal(
      "The grid meter's kWh over the programme's dates",
      3,
      maxMeterKwh,
      true,
    ).nullish(),
  }),
  output: nothing,
});

export const strikeAward = endpoint({
  method: 'POST',
  path: '/grant-awards/{id}/strike',
  summary: 'Strike a station out of a claim, or restore it',
  action: { zh: '剔除或恢复申报的充电站', en: 'Strike out or restore a claimed station' },
  access: 'grant:review',
  input: byId.extend({ isStruck: z.boolean().default(true), reason }),
  output: nothing,
});

export const decidePile = endpoint({
  method: 'POST',
  path: '/grant-awards/{id}/piles',
  summary: "Confirm a pile's in-service date, or refuse the pile",
  action: { zh: '认定申报的充电桩', en: 'Decide on a claimed pile' },
  access: 'grant:review',
  input: byId.extend({
    pile: recordId,
    isConfirmed: z.boolean(),
    reason: reason.optional().describe('Needed to refuse'),
  }),
  output: nothing,
});

export const maxReferenceLength = 64;

export const transferFields = {
  reference: z.string().trim().min(1).max(maxReferenceLength),
  paidOn: day.nullish().describe('By default, today'),
};

export const payAward = endpoint({
  method: 'POST',
  path: '/grant-awards/{id}/payment',
  summary: "Record an approved award's payment",
  action: { zh: '登记奖补拨付', en: "Record a grant's payment" },
  access: 'grant:pay',
  input: byId.extend({
    ...transferFields,
    reason: reason.optional().describe('Needed to correct a recorded payment'),
  }),
  output: nothing,
});

const recovery = z.object({
  id: recordId,
  award: recordId,
  programme: namedRecord,
  ...stationRef,
  pile: namedRecord,
  grantedOn: day,
  leftOn: day,
  granted: yuan,
  amount: yuan.describe('What is to be recovered'),
  recovery: transfer.nullable(),
});
export type Recovery = z.output<typeof recovery>;

export const listRecoveries = endpoint({
  method: 'GET',
  path: '/grant-recoveries',
  summary:
    "List the piles that left service too soon after their grant. `q` searches the pile's code and the station's name",
  access,
  input: listInput(['leftOn'], { ...whereFilters, state: z.enum(['due', 'recovered']).optional() }),
  output: pageOf(recovery),
});

export const recordRecovery = endpoint({
  method: 'POST',
  path: '/grant-awards/{id}/recovery',
  summary: "Record that a pile's due amount has been paid back",
  action: { zh: '登记奖补追回', en: "Record a grant's recovery" },
  access: 'grant:pay',
  input: byId.extend({ pile: recordId, ...transferFields }),
  output: nothing,
});

export const awardLabels = {
  awards: { zh: '奖补明细', en: 'Awards' },
  booked: { zh: '账单电量', en: 'Booked energy' },
  refunded: { zh: '全额退款电量', en: 'Fully refunded energy' },
  findings: { zh: '稽核疑点电量', en: 'Energy under findings' },
  noPile: { zh: '未对应充电桩的电量', en: 'Energy on no known pile' },
  meter: { zh: '电表读数', en: 'Meter reading' },
  cap: { zh: '封顶电量', en: 'Cap' },
  grade: { zh: '考核等级', en: 'Grade' },
  earned: { zh: '测算金额', en: 'Earned' },
  cause: { zh: '不予补贴的原因', en: 'Why it earns nothing' },
  doubts: { zh: '审核提示', en: 'Doubts' },
  standing: { zh: '是否计入', en: 'How it counts' },
  latestKwh: { zh: '更正后的电量', en: 'Energy since corrected' },
  serialNumber: { zh: '出厂编号', en: 'Serial number' },
  inServiceOn: { zh: '投运日期', en: 'In service on' },
  payments: { zh: '拨付记录', en: 'Payments' },
  reference: { zh: '凭证号', en: 'Payment reference' },
  paidOn: { zh: '付款日期', en: 'Paid on' },
  recordedAt: { zh: '登记时间', en: 'Recorded at' },
  recoveries: { zh: '奖补追回', en: 'Recoveries' },
  grantedOn: { zh: '获批日期', en: 'Granted on' },
  leftOn: { zh: '退出运营日期', en: 'Left service on' },
  due: { zh: '应追回金额', en: 'To recover' },
} satisfies Labels;

export const paymentsImport = tableImport(
  '/grant-payments',
  {
    name: awardLabels.payments,
    action: { zh: '导入奖补拨付记录', en: "Import grants' payments" },
    access: 'grant:pay',
  },
  { programme: recordId },
);
