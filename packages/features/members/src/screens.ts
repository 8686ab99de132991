import { screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    members: typeof import('./screens.ts');
  }
}

export const memberList = screen({
  key: 'memberList',
  title: { zh: '会员', en: 'Members' },
  icon: 'users',
  permission: 'member:read',
  buttons: ['member:edit', 'member:reveal'],
  load: async () => (await import('./members/member-list.tsx')).MemberList,
});

export const memberDetail = screen({
  key: 'member',
  title: { zh: '会员详情', en: 'Member' },
  permission: 'member:read',
  parent: memberList,
  showsRecord: true,
  load: async () => (await import('./members/member-detail.tsx')).MemberDetail,
});

export const walletList = screen({
  key: 'walletList',
  title: { zh: '钱包', en: 'Wallets' },
  icon: 'wallet',
  permission: 'wallet:read',
  buttons: ['wallet:refund'],
  load: async () => (await import('./wallets/wallet-list.tsx')).WalletList,
});

export const recharge = screen({
  key: 'recharge',
  title: { zh: '充值', en: 'Recharges' },
  icon: 'coin',
  permission: 'wallet:read',
  buttons: ['wallet:recharge', 'wallet:confirm'],
  load: async () => (await import('./wallets/recharge-page.tsx')).RechargePage,
});

export const subsidyList = screen({
  key: 'subsidyList',
  title: { zh: '补贴', en: 'Subsidies' },
  icon: 'gift',
  permission: 'subsidy:read',
  buttons: ['subsidy:edit', 'subsidy:approve'],
  load: async () => (await import('./subsidies/subsidy-list.tsx')).SubsidyList,
});

export const subsidyDetail = screen({
  key: 'subsidy',
  title: { zh: '补贴详情', en: 'Subsidy' },
  permission: 'subsidy:read',
  parent: subsidyList,
  showsRecord: true,
  load: async () => (await import('./subsidies/subsidy-detail.tsx')).SubsidyDetail,
});

export const statement = screen({
  key: 'statement',
  title: { zh: '运营商对账单', en: 'Operator statements' },
  icon: 'file-text',
  permission: 'statement:read',
  load: async () => (await import('./statements/statement-page.tsx')).StatementPage,
});

// Consoles put these panels into the slots of other features' pages.

export const orderPayment = async () => (await import('./charges/order-payment.tsx')).OrderPayment;

export const startChargeButton = async () =>
  (await import('./charges/start-charge.tsx')).StartChargeButton;
