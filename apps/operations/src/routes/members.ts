import type { Route } from '@evcs/domain/routes';

export const members: Route = {
  path: 'user/manager',
  meta: { title: '会员', titleEn: 'Members', icon: 'users' },
  children: [
    {
      path: 'list',
      component: 'memberList',
      meta: {
        title: '会员',
        titleEn: 'Members',
        icon: 'users',
        permission: 'member:read',
        buttons: ['member:edit', 'member:reveal'],
      },
    },
    {
      path: 'detail',
      component: 'member',
      meta: {
        title: '会员详情',
        titleEn: 'Member',
        permission: 'member:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/user/manager/list',
      },
    },
    {
      path: 'wallet',
      component: 'walletList',
      meta: {
        title: '钱包',
        titleEn: 'Wallets',
        icon: 'wallet',
        permission: 'wallet:read',
        buttons: ['wallet:refund'],
      },
    },
    {
      path: 'wallet/recharge',
      component: 'recharge',
      meta: {
        title: '充值',
        titleEn: 'Recharges',
        icon: 'coin',
        permission: 'wallet:read',
        buttons: ['wallet:recharge', 'wallet:confirm'],
      },
    },
    {
      path: 'subsidy',
      component: 'subsidyList',
      meta: {
        title: '补贴',
        titleEn: 'Subsidies',
        icon: 'gift',
        permission: 'subsidy:read',
        buttons: ['subsidy:edit', 'subsidy:approve'],
      },
    },
    {
      path: 'subsidy/detail',
      component: 'subsidy',
      meta: {
        title: '补贴详情',
        titleEn: 'Subsidy',
        permission: 'subsidy:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/user/manager/subsidy',
      },
    },
    {
      path: 'statement',
      component: 'statement',
      meta: {
        title: '运营商对账单',
        titleEn: 'Operator statements',
        icon: 'file-text',
        permission: 'statement:read',
      },
    },
  ],
};
