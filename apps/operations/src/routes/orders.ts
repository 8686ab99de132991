import type { Route } from '@evcs/domain/routes';

export const orders: Route = {
  path: 'order',
  meta: { title: '订单管理', titleEn: 'Orders', icon: 'receipt' },
  children: [
    {
      path: 'allorder',
      component: 'orderList',
      meta: {
        title: '充电订单',
        titleEn: 'All orders',
        icon: 'receipt',
        permission: 'order:read',
        buttons: ['order:correct'],
      },
    },
    {
      path: 'detail',
      component: 'order',
      meta: {
        title: '订单详情',
        titleEn: 'Order',
        permission: 'order:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/order/allorder',
      },
    },
    {
      path: 'active/order',
      component: 'activeOrders',
      meta: {
        title: '进行中订单',
        titleEn: 'Active orders',
        icon: 'bolt',
        permission: 'order:read',
        buttons: ['order:control'],
      },
    },
  ],
};
