import type { Route } from '@evcs/domain/routes';

const assets: Route = {
  path: 'baseInfo',
  meta: { title: '充电设施', titleEn: 'Assets', icon: 'charging-pile' },
  children: [
    {
      path: 'stationList',
      component: 'stationList',
      meta: { title: '充电站', titleEn: 'Stations', icon: 'map-pin', permission: 'station:read' },
    },
  ],
};

const orders: Route = {
  path: 'order',
  meta: { title: '订单管理', titleEn: 'Orders', icon: 'receipt' },
  children: [
    {
      path: 'allorder',
      component: 'orderList',
      meta: { title: '充电订单', titleEn: 'All orders', icon: 'receipt', permission: 'order:read' },
    },
  ],
};

const statistics: Route = {
  path: 'stats',
  meta: { title: '统计分析', titleEn: 'Statistics', icon: 'chart-bar', permission: 'stats:read' },
  children: [
    {
      path: 'city',
      meta: { title: '地市统计', titleEn: 'By city', icon: 'building-community' },
      children: [
        {
          path: 'month/list',
          component: 'cityMonthStats',
          meta: { title: '地市月统计', titleEn: 'Cities by month', icon: 'calendar-month' },
        },
      ],
    },
  ],
};

export const routes: Route[] = [
  {
    path: '/home/index',
    component: 'home',
    meta: { title: '首页', titleEn: 'Home', icon: 'home', noClosable: true },
  },
  {
    path: '/operation',
    component: 'Layout',
    redirect: '/operation/order',
    meta: { levelHidden: true },
    children: [assets, orders, statistics],
  },
  { path: '/evcs', component: 'Layout', redirect: '/home/index', meta: { hidden: true } },
];
