import { labels } from '@evcs/contract/labels';
import type { MemberOrder } from '@evcs/contract/member-orders';
import { type Member, memberLabels, memberStatuses } from '@evcs/contract/members';
import { type Wallet, walletLabels } from '@evcs/contract/wallets';
import { keyCustomer, orderStatus, userLevel } from '@evcs/domain/enums';
import type { Language } from '@evcs/domain/text';
import { sheetOf } from '../../platform/export/sheet.ts';

const standing = ({ disabled }: { disabled: boolean }, language: Language) =>
  memberStatuses[disabled ? 'disabled' : 'active'].label[language];

export const memberSheet = sheetOf<Member>({ zh: '会员', en: 'Members' }, (column) => [
  column.text(labels.personName, (member) => member.name),
  column.text(labels.phone, (member) => member.phone),
  column.text(labels.status, standing),
  column.code(memberLabels.level, userLevel, (member) => member.level),
  column.code(memberLabels.keyCustomer, keyCustomer, (member) => member.keyCustomer),
  column.yuan(walletLabels.platformWallet, (member) => member.balance),
  column.yuan(walletLabels.subsidyWallet, (member) => member.subsidyBalance),
  column.number(memberLabels.unpaidOrders, (member) => member.unpaidOrders),
  column.time(labels.createdAt, (member) => member.createdAt),
]);

export const walletSheet = sheetOf<Wallet>({ zh: '钱包', en: 'Wallets' }, (column) => [
  column.text(labels.member, (wallet) => wallet.name),
  column.text(labels.phone, (wallet) => wallet.phone),
  column.text(labels.status, standing),
  column.yuan(walletLabels.platformWallet, (wallet) => wallet.balance),
  column.yuan(walletLabels.subsidyWallet, (wallet) => wallet.subsidyBalance),
  column.yuan(walletLabels.subsidyOwed, (wallet) => wallet.owed),
  column.yuan(memberLabels.unpaidAmount, (wallet) => wallet.unpaidAmount),
]);

export const memberOrderSheet = sheetOf<MemberOrder>(
  { zh: '会员订单', en: "Member's orders" },
  (column) => [
    column.text(labels.orderNumber, (order) => order.orderNo),
    column.code(labels.orderStatus, orderStatus, (order) => order.status),
    column.text(labels.operator, (order) => order.operatorName),
    column.text(labels.station, (order) => order.station?.name),
    column.time(labels.endTime, (order) => order.endTime),
    column.kwh(labels.energy, (order) => order.energyKwh),
    column.yuan(labels.total, (order) => order.totalAmount),
    column.yuan(labels.refund, (order) => order.refundAmount),
  ],
);
