import { lazy } from 'react';

export const MemberList = lazy(async () => ({
  default: (await import('./members/member-list.tsx')).MemberList,
}));
export const MemberDetail = lazy(async () => ({
  default: (await import('./members/member-detail.tsx')).MemberDetail,
}));
export const WalletList = lazy(async () => ({
  default: (await import('./wallets/wallet-list.tsx')).WalletList,
}));
export const RechargePage = lazy(async () => ({
  default: (await import('./wallets/recharge-page.tsx')).RechargePage,
}));
export const SubsidyList = lazy(async () => ({
  default: (await import('./subsidies/subsidy-list.tsx')).SubsidyList,
}));
export const SubsidyDetail = lazy(async () => ({
  default: (await import('./subsidies/subsidy-detail.tsx')).SubsidyDetail,
}));
export const StatementPage = lazy(async () => ({
  default: (await import('./statements/statement-page.tsx')).StatementPage,
}));
export const OrderPayment = lazy(async () => ({
  default: (await import('./charges/order-payment.tsx')).OrderPayment,
}));
export const StartChargeButton = lazy(async () => ({
  default: (await import('./charges/start-charge.tsx')).StartChargeButton,
}));
