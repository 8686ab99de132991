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
  meta: { title: '订单查询', titleEn: 'Orders', icon: 'receipt' },
  children: [
    {
      path: 'list',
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
      path: 'city/month',
      component: 'cityMonthStats',
      meta: { title: '地市月统计', titleEn: 'Cities by month', icon: 'calendar-month' },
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
    path: '/',
    component: 'Layout',
    redirect: '/home/index',
    meta: { levelHidden: true },
    children: [assets, orders, statistics],
  },
  { path: '/government', component: 'Layout', meta: { hidden: true }, children: [assets, orders] },
  {
    path: '/setting/personalCenter',
    component: 'personalCenter',
    meta: { title: '个人中心', titleEn: 'Personal centre', icon: 'user-circle' },
  },
];
