import type { Recharge } from '@evcs/contract/recharges';
import {
  type Entry,
  memberAccountLabels,
  type StatementLine,
  transferKindLabels,
} from '@evcs/contract/wallets';
import { payMethod, rechargeStatus } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

export const entrySheet = sheetOf<Entry>({ zh: '钱包明细', en: 'Wallet statement' }, (column) => [
  column.time('时间', 'Time', (entry) => entry.at),
  column.text('类型', 'Type', ({ kind }, language) => transferKindLabels[kind][language]),
  column.text('账户', 'Account', ({ account }, language) => memberAccountLabels[account][language]),
  column.yuan('金额', 'Amount', (entry) => entry.amount),
  column.yuan('余额', 'Balance', (entry) => entry.balance),
  column.text('订单号', 'Order number', (entry) => entry.order?.name),
  column.text('流水号', 'Reference', (entry) => entry.reference),
  column.text('补贴规则', 'Subsidy rule', (entry) => entry.subsidy?.name),
  column.text('经办人', 'Handled by', (entry) => entry.username),
  column.text('备注', 'Note', (entry) => entry.note),
]);

export const rechargeSheet = sheetOf<Recharge>({ zh: '充值', en: 'Recharges' }, (column) => [
  column.text('流水号', 'Reference', (recharge) => recharge.reference),
  column.code('状态', 'Status', rechargeStatus, (recharge) => recharge.status),
  column.text('会员', 'Member', ({ member }) => member.name),
  column.text('手机号', 'Phone', ({ member }) => member.phone),
  column.yuan('金额', 'Amount', (recharge) => recharge.amount),
  column.code('支付方式', 'Payment method', payMethod, (recharge) => recharge.payMethod),
  column.time('登记时间', 'Recorded', (recharge) => recharge.createdAt),
  column.text('登记人', 'Recorded by', (recharge) => recharge.createdBy),
  column.time('复核时间', 'Reviewed', (recharge) => recharge.decidedAt),
  column.text('复核人', 'Reviewed by', (recharge) => recharge.decidedBy),
  column.time('冲正时间', 'Reversed', (recharge) => recharge.reversedAt),
  column.text('冲正人', 'Reversed by', (recharge) => recharge.reversedBy),
  column.text('原因', 'Reason', (recharge) => recharge.reason),
  column.text('备注', 'Note', (recharge) => recharge.note),
]);

export const statementSheet = sheetOf<StatementLine>(
  { zh: '运营商对账单', en: 'Operator statement' },
  (column) => [
    column.time('时间', 'Time', (line) => line.at),
    column.text('运营商编码', 'Operator id', (line) => line.operatorId),
    column.text('运营商', 'Operator', (line) => line.operatorName),
    column.text('订单号', 'Order number', (line) => line.order.name),
    column.text('类型', 'Type', ({ kind }, language) => transferKindLabels[kind][language]),
    column.yuan('金额', 'Amount', (line) => line.amount),
  ],
);
