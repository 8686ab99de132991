import type { Permission } from '@evcs/domain/permissions';
import type { Route } from '@evcs/domain/routes';

/** The list, at the path that this console gives it in `directory`, and the detail beside it. */
export const orderRoutes = (directory: string, list: string, buttons?: Permission[]): Route[] => [
  {
    path: list,
    component: 'orderList',
    meta: {
      title: '充电订单',
      titleEn: 'All orders',
      icon: 'receipt',
      permission: 'order:read',
      buttons,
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
      activeMenu: `${directory}/${list}`,
    },
  },
];
