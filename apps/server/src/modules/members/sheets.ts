import type { MemberOrder } from '@evcs/contract/member-orders';
import type { Member } from '@evcs/contract/members';
import type { Wallet } from '@evcs/contract/wallets';
import { keyCustomer, orderStatus, userLevel } from '@evcs/domain/enums';
import type { Language } from '@evcs/domain/text';
import { sheetOf } from '../../platform/export/sheet.ts';

const standing = ({ disabled }: { disabled: boolean }, language: Language) =>
  (disabled ? { zh: '已停用', en: 'Disabled' } : { zh: '正常', en: 'Active' })[language];

export const memberSheet = sheetOf<Member>({ zh: '会员', en: 'Members' }, (column) => [
  column.text('姓名', 'Name', (member) => member.name),
  column.text('手机号', 'Phone', (member) => member.phone),
  column.text('状态', 'Status', standing),
  column.code('用户等级', 'Level', userLevel, (member) => member.level),
  column.code('大客户', 'Key customer', keyCustomer, (member) => member.keyCustomer),
  column.yuan('平台钱包', 'Platform wallet', (member) => member.balance),
  column.yuan('补贴钱包', 'Subsidy wallet', (member) => member.subsidyBalance),
  column.number('待支付订单', 'Unpaid orders', (member) => member.unpaidOrders),
  column.time('创建时间', 'Created', (member) => member.createdAt),
]);

export const walletSheet = sheetOf<Wallet>({ zh: '钱包', en: 'Wallets' }, (column) => [
  column.text('会员', 'Member', (wallet) => wallet.name),
  column.text('手机号', 'Phone', (wallet) => wallet.phone),
  column.text('状态', 'Status', standing),
  column.yuan('平台钱包', 'Platform wallet', (wallet) => wallet.balance),
  column.yuan('补贴钱包', 'Subsidy wallet', (wallet) => wallet.subsidyBalance),
  column.yuan('待扣回补贴', 'Subsidy owed', (wallet) => wallet.owed),
  column.yuan('待支付金额', 'Unpaid amount', (wallet) => wallet.unpaidAmount),
]);

export const memberOrderSheet = sheetOf<MemberOrder>(
  { zh: '会员订单', en: "Member's orders" },
  (column) => [
    column.text('订单号', 'Order number', (order) => order.orderNo),
    column.code('订单状态', 'Order status', orderStatus, (order) => order.status),
    column.text('运营商', 'Operator', (order) => order.operatorName),
    column.text('充电站', 'Station', (order) => order.station?.name),
    column.time('结束时间', 'End time', (order) => order.endTime),
    column.kwh('充电量', 'Energy', (order) => order.energyKwh),
    column.yuan('总金额', 'Total', (order) => order.totalAmount),
    column.yuan('退款', 'Refund', (order) => order.refundAmount),
  ],
);
