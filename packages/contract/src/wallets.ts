import type { Tone } from '@evcs/domain/enums';
import type { Labels, Text } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  dayRangeFilters,
  freeText,
  instant,
  month,
  namedRecord,
  operatorId,
  operatorRef,
  rangeInOrder,
  reason,
  recordId,
  yuan,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { memberRef } from './members.ts';
import { typedYuan } from './base/typed-amount.ts';
import { labels } from './labels.ts';

export const walletLabels = {
  amount: { zh: '金额', en: 'Amount' },
  balance: { zh: '余额', en: 'Balance' },
  ledgerAccount: { zh: '账户', en: 'Account' },
  note: { zh: '备注', en: 'Note' },
  platformWallet: { zh: '平台钱包', en: 'Platform wallet' },
  reference: { zh: '流水号', en: 'Reference' },
  subsidyOwed: { zh: '待扣回补贴', en: 'Subsidy owed' },
  subsidyWallet: { zh: '补贴钱包', en: 'Subsidy wallet' },
  transfer: { zh: '账务流水', en: 'Transfer' },
  wallet: { zh: '钱包', en: 'Wallet' },
} satisfies Labels;

/** The most that one recharge or refund moves. */
export const maxYuan = 1_000_000;

export const transferKindLabels = {
  recharge: labels.recharge,
  rechargeReversal: { zh: '充值冲正', en: 'Recharge reversed' },
  payment: { zh: '订单支付', en: 'Order paid' },
  refund: { zh: '订单退款', en: 'Order refunded' },
  paymentReversal: { zh: '账单更正冲回', en: 'Reversed for a corrected bill' },
  subsidy: { zh: '补贴发放', en: 'Subsidy paid' },
  subsidyWithdrawal: { zh: '补贴收回', en: 'Subsidy withdrawn' },
  debtRepayment: { zh: '抵扣待扣回补贴', en: 'Owed subsidy repaid' },
};
const transferKind = z.enum([
  'recharge',
  'rechargeReversal',
  'payment',
  'refund',
  'paymentReversal',
  'subsidy',
  'subsidyWithdrawal',
  'debtRepayment',
]);
export type TransferKind = z.output<typeof transferKind>;

export const memberAccounts = ['platform', 'subsidy', 'owed'] as const;
export type MemberAccount = (typeof memberAccounts)[number];
export const memberAccountLabels = {
  platform: walletLabels.platformWallet,
  subsidy: walletLabels.subsidyWallet,
  owed: walletLabels.subsidyOwed,
};

const paymentState = z
  .enum(['started', 'linked', 'unpaid', 'paid'])
  .describe('`started` awaits its bill. `linked` only names the member, and was paid elsewhere');
export type PaymentState = z.output<typeof paymentState>;

export const orderRef = z.object({ id: recordId, name: z.string().describe('Its number') });

/** The default is for an answer that an earlier release kept under an idempotency key. */
export const debtRepaid = yuan
  .nullable()
  .default(null)
  .describe('Yuan. The part of what entered the subsidy wallet that repaid owed subsidy at once');

const balances = { balance: yuan, subsidyBalance: yuan, owed: yuan, unpaidAmount: yuan };
const wallet = memberRef.extend({ disabled: z.boolean(), ...balances });
export type Wallet = z.output<typeof wallet>;

export const listWallets = endpoint({
  method: 'GET',
  path: '/wallets',
  summary: "List members' wallets. `id` is the member's",
  access: 'wallet:read',
  input: listInput(['balance', 'subsidyBalance', 'owed', 'unpaidAmount'], {
    debt: z.enum(['unpaid', 'owed']).optional(),
  }),
  output: pageOf(wallet).extend({ totals: z.object(balances) }),
});

const entry = z.object({
  id: recordId,
  at: instant,
  kind: transferKind,
  account: z.enum(memberAccounts),
  amount: yuan,
  balance: yuan.describe("The account's, after this entry. What is owed is negative"),
  order: orderRef.nullable(),
  reference: z.string().nullable(),
  subsidy: namedRecord.nullable(),
  username: z.string().nullable(),
  note: freeText,
});
export type Entry = z.output<typeof entry>;

export const listEntries = endpoint({
  method: 'GET',
  path: '/wallet-entries',
  summary: "A member's statement, with a running balance",
  access: 'wallet:read',
  input: listInput(['at'], {
    member: recordId,
    order: recordId.optional(),
    account: z.enum(memberAccounts).optional(),
    ...dayRangeFilters,
  }).check(rangeInOrder),
  output: pageOf(entry),
});

const payment = z.object({
  member: memberRef,
  state: paymentState,
  money: z
    .object({
      total: yuan,
      refunded: yuan,
      fromPlatform: yuan.describe('Net of refunds'),
      fromSubsidy: yuan.describe('Net of refunds'),
      refundable: yuan,
    })
    .nullable()
    .describe('Null unless the wallets pay for it, and the account may view wallets'),
});
export type Payment = z.output<typeof payment>;

export const getPayment = endpoint({
  method: 'GET',
  path: '/payments/{id}',
  summary: 'The member of the order with this `id`, and what the wallets paid. Null without one',
  access: 'member:read',
  input: byId,
  output: payment.nullable(),
});

export const refundOrder = endpoint({
  method: 'POST',
  path: '/orders/{id}/refunds',
  summary: 'Refund some or all of a wallet-paid order, and withdraw its subsidies, both pro rata',
  action: { zh: '订单退款', en: 'Refund an order' },
  access: 'wallet:refund',
  movesMoney: true,
  input: byId.extend({ amount: typedYuan(maxYuan), reason }),
  output: z.object({ toPlatform: yuan, toSubsidy: yuan, debtRepaid, subsidyWithdrawn: yuan }),
});

const statementLine = z.object({
  id: recordId,
  at: instant,
  kind: transferKind,
  ...operatorRef,
  order: orderRef,
  amount: yuan.describe('Due to the operator. A refund is negative'),
});
export type StatementLine = z.output<typeof statementLine>;

export const listStatement = endpoint({
  method: 'GET',
  path: '/statements',
  summary: "What members' wallets paid an operator in a month, and what was taken back",
  access: 'statement:read',
  input: listInput(['at'], {
    operatorId: operatorId.optional(),
    month: month.optional().describe('Such as 2026-01. This month by default'),
  }),
  output: pageOf(statementLine).extend({
    totals: z.object({ orders: z.int(), paid: yuan, refunded: yuan, reversed: yuan, net: yuan }),
  }),
});

export const paymentStates = {
  started: { tone: 'info', label: { zh: '出账后由钱包支付', en: 'The wallets will pay its bill' } },
  linked: { tone: 'neutral', label: { zh: '已向运营商支付', en: 'Paid to the operator' } },
  unpaid: { tone: 'warning', label: { zh: '余额不足，待支付', en: 'Not covered, and unpaid' } },
  paid: { tone: 'success', label: { zh: '钱包已支付', en: 'Paid from the wallets' } },
} satisfies Record<PaymentState, { label: Text; tone: Tone }>;
