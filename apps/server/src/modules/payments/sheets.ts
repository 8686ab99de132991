import type { Recharge } from '@evcs/contract/recharges';
import { payMethod, rechargeStatus } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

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
