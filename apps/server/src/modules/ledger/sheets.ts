import { labels } from '@evcs/contract/labels';
import {
  type Entry,
  memberAccountLabels,
  type StatementLine,
  transferKindLabels,
  walletLabels,
} from '@evcs/contract/wallets';
import { sheetOf } from '../../platform/export/sheet.ts';

export const entrySheet = sheetOf<Entry>({ zh: '钱包明细', en: 'Wallet statement' }, (column) => [
  column.time(labels.time, (entry) => entry.at),
  column.text(labels.type, ({ kind }, language) => transferKindLabels[kind][language]),
  column.text(
    walletLabels.ledgerAccount,
    ({ account }, language) => memberAccountLabels[account][language],
  ),
  column.yuan(walletLabels.amount, (entry) => entry.amount),
  column.yuan(walletLabels.balance, (entry) => entry.balance),
  column.text(labels.orderNumber, (entry) => entry.order?.name),
  column.text(walletLabels.reference, (entry) => entry.reference),
  column.text(labels.subsidyRule, (entry) => entry.subsidy?.name),
  column.text(labels.handledBy, (entry) => entry.username),
  column.text(walletLabels.note, (entry) => entry.note),
]);

export const statementSheet = sheetOf<StatementLine>(
  { zh: '运营商对账单', en: 'Operator statement' },
  (column) => [
    column.time(labels.time, (line) => line.at),
    column.text(labels.operatorId, (line) => line.operatorId),
    column.text(labels.operator, (line) => line.operatorName),
    column.text(labels.orderNumber, (line) => line.order.name),
    column.text(labels.type, ({ kind }, language) => transferKindLabels[kind][language]),
    column.yuan(walletLabels.amount, (line) => line.amount),
  ],
);
