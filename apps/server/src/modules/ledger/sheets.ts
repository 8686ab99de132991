import {
  type Entry,
  memberAccountLabels,
  type StatementLine,
  transferKindLabels,
} from '@evcs/contract/wallets';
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
