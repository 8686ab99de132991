import type { Route } from '@evcs/domain/routes';
import { orderRoutes } from '@evcs/feature-orders/routes';

export const orders: Route = {
  path: 'order',
  meta: { title: '订单管理', titleEn: 'Orders', icon: 'receipt' },
  children: [
    ...orderRoutes('/operation/order', 'allorder', ['order:correct']),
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
