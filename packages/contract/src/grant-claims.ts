import { claimStatuses, grantDoubts } from '@evcs/domain/grants';
import type { Labels, Text } from '@evcs/domain/text';
import * as z from 'zod';
import { attachment, attachmentIds } from './attachments.ts';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  instant,
  kwh,
  namedRecord,
  nothing,
  operatorRef,
  reason,
  recordId,
  version,
  whereFilters,
  yuan,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { transferFields } from './grant-awards.ts';
import { grantStep, programme } from './grant-programmes.ts';
import { tableImport } from './table-imports.ts';

const status = z.enum(claimStatuses);

const claim = z.object({
  id: recordId,
  version,
  programme: namedRecord,
  ...operatorRef,
  cityCode: z.string().nullable(),
  cityName: z.string().nullable(),
  status,
  stations: z.int().describe('Those with an award above nothing'),
  doubted: z.int().describe('The stations with a doubt'),
  eligibleKwh: kwh,
  eligibleKw: z.number(),
  amount: yuan,
  paidAmount: yuan.nullable().describe('Null until the programme is approved'),
  submittedAt: instant.nullable(),
});
export type Claim = z.output<typeof claim>;

export const listClaims = endpoint({
  method: 'GET',
  path: '/grant-claims',
  summary: 'List claims: one for each programme, operator and city',
  access: 'grant:read',
  input: listInput(['id', 'amount', 'doubted', 'submittedAt'], {
    programme: recordId.optional(),
    cityCode: whereFilters.cityCode,
    operatorId: whereFilters.operatorId,
    status: status.optional(),
    waiting: z
      .enum(['submit'])
      .optional()
      .describe('Only those that are worth something, and can be submitted now'),
  }),
  output: pageOf(claim).extend({ totals: z.object({ amount: yuan }) }),
});

const owner = z
  .string()
  .max(500)
  .default('')
  .describe("An owner's code. By default, the operator itself");

const payee = z.object({
  owner: z.string().describe('Empty for the operator itself'),
  ownerName: z.string(),
  amount: yuan,
  account: z
    .object({ name: z.string(), bank: z.string(), number: z.string().describe('Masked') })
    .nullable()
    .describe("Without one, an owner's stations are paid to the operator"),
});
export type Payee = z.output<typeof payee>;

const claimDetail = claim.extend({
  terms: programme,
  mayClaim: z.boolean().describe('The caller may fill it in'),
  mayReview: z.boolean().describe('The caller may decide on it'),
  doubts: z.array(z.object({ kind: z.enum(grantDoubts), stations: z.int() })),
  unpaid: z.int().describe('The approved awards that have no payment'),
  payees: z
    .array(payee)
    .nullable()
    .describe('Only for its operator, and for those who review or pay'),
  attachments: z.array(attachment).describe('Likewise'),
  history: z.array(grantStep),
});
export type ClaimDetail = z.output<typeof claimDetail>;

export const getClaim = endpoint({
  method: 'GET',
  path: '/grant-claims/{id}',
  summary: 'A claim. `/grant-awards` lists its stations',
  access: 'grant:read',
  input: byId,
  output: claimDetail,
});

const step = <Fields extends z.ZodRawShape>(
  access: 'grant:claim' | 'grant:review' | 'grant:pay',
  name: string,
  summary: string,
  action: Text,
  fields: Fields,
) =>
  endpoint({
    method: 'POST',
    path: `/grant-claims/{id}/${name}`,
    summary,
    action,
    access,
    input: byId.extend(fields),
    output: nothing,
  });

const accountNumber = z
  .string()
  .max(60)
  .overwrite((typed) => typed.normalize('NFKC').replaceAll(/[\s-]/g, ''))
  .refine((digits) => /^\d{8,32}$/.test(digits), {
    params: { zh: '银行账号须为 8 至 32 位数字', en: 'A bank account has 8 to 32 digits' },
  });

const savingPayee = step(
  'grant:claim',
  'payees',
  "Give the bank account of the operator, or of a station's owner",
  { zh: '填写收款账户', en: "Give a payee's account" },
  {
    owner,
    name: z.string().trim().min(1).max(100),
    bank: z.string().trim().min(1).max(100),
    number: accountNumber,
    forAllCities: z
      .boolean()
      .default(false)
      .describe("Also for the programme's other claims that it can still fill in"),
  },
);
export const savePayee = endpoint({ ...savingPayee, secretIn: 'input' });
export const removePayee = step(
  'grant:claim',
  'remove-payee',
  "Take back a payee's account",
  { zh: '删除收款账户', en: "Remove a payee's account" },
  { owner },
);
export const submitClaim = step(
  'grant:claim',
  'submit',
  'Submit a claim within the window, or one that was returned',
  { zh: '提交奖补申报', en: 'Submit a claim' },
  { attachments: attachmentIds },
);

const asRead = version.optional();

export const reviewClaim = step(
  'grant:review',
  'review',
  'Pass a submitted claim',
  { zh: '审核通过奖补申报', en: 'Pass a claim' },
  {
    confirmsDates: z
      .boolean()
      .default(false)
      .describe('Confirms the in-service date of each pile that is still undecided'),
    version: asRead,
  },
);
export const returnClaim = step(
  'grant:review',
  'return',
  'Return a claim to its operator. A publicised programme is then open again',
  { zh: '退回奖补申报', en: 'Return a claim' },
  { reason, version: asRead },
);
export const rejectClaim = step(
  'grant:review',
  'reject',
  'Reject a claim',
  { zh: '驳回奖补申报', en: 'Reject a claim' },
  { reason, version: asRead },
);
export const payClaim = step(
  'grant:pay',
  'payment',
  'Record one payment for all its awards that have none',
  { zh: '登记奖补拨付', en: "Record a grant's payment" },
  transferFields,
);

export const revealPayee = endpoint({
  method: 'POST',
  path: '/grant-claims/{id}/reveal',
  summary: "A payee's whole account number, to check against its papers",
  action: { zh: '查看完整收款账号', en: "Reveal a payee's account" },
  access: 'grant:review',
  input: byId.extend({ owner }),
  output: z.object({ number: z.string() }),
});

export const claimLabels = {
  claim: { zh: '奖补申报', en: 'Claim' },
  submittedAt: { zh: '申报时间', en: 'Submitted at' },
  doubted: { zh: '有提示的充电站', en: 'Stations in doubt' },
  payee: { zh: '收款方', en: 'Payee' },
  accountName: { zh: '户名', en: 'Account name' },
  bank: { zh: '开户银行', en: 'Bank' },
  accountNumber: { zh: '银行账号', en: 'Account number' },
  readings: { zh: '电表读数', en: 'Meter readings' },
} satisfies Labels;

export const readingsImport = tableImport(
  '/grant-meter-readings',
  {
    name: claimLabels.readings,
    action: { zh: '导入电表读数', en: 'Import meter readings' },
    access: 'grant:claim',
  },
  { claim: recordId },
);
