import { labels } from '@evcs/contract/labels';
import { type Recharge, rechargeLabels } from '@evcs/contract/recharges';
import { walletLabels } from '@evcs/contract/wallets';
import { payMethod, rechargeStatus } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

export const rechargeSheet = sheetOf<Recharge>({ zh: '充值', en: 'Recharges' }, (column) => [
  column.text(walletLabels.reference, (recharge) => recharge.reference),
  column.code(labels.status, rechargeStatus, (recharge) => recharge.status),
  column.text(labels.member, ({ member }) => member.name),
  column.text(labels.phone, ({ member }) => member.phone),
  column.yuan(walletLabels.amount, (recharge) => recharge.amount),
  column.code(rechargeLabels.paymentMethod, payMethod, (recharge) => recharge.payMethod),
  column.time(rechargeLabels.recordedAt, (recharge) => recharge.createdAt),
  column.text(labels.recordedBy, (recharge) => recharge.createdBy),
  column.time(rechargeLabels.reviewedAt, (recharge) => recharge.decidedAt),
  column.text(rechargeLabels.reviewedBy, (recharge) => recharge.decidedBy),
  column.time(rechargeLabels.reversedAt, (recharge) => recharge.reversedAt),
  column.text(rechargeLabels.reversedBy, (recharge) => recharge.reversedBy),
  column.text(labels.reason, (recharge) => recharge.reason),
  column.text(walletLabels.note, (recharge) => recharge.note),
]);
