import type { Route } from '@evcs/domain/routes';

export const orders: Route = {
  path: 'order',
  meta: { title: '我的订单', titleEn: 'Orders', icon: 'receipt' },
  children: [
    {
      path: 'list',
      component: 'orderList',
      meta: { title: '充电订单', titleEn: 'All orders', icon: 'receipt', permission: 'order:read' },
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
        activeMenu: '/operator/order/list',
      },
    },
  ],
};
