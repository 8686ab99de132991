import { alias, fullPathsOf, type Route } from '@evcs/domain/routes';
import { assetRoutes } from '@evcs/feature-assets/routes';
import { monitorScreens } from '@evcs/feature-monitor/routes';
import { orderRoutes } from '@evcs/feature-orders/routes';
import { statsScreens } from '@evcs/feature-stats/routes';

const assets: Route = {
  path: 'baseInfo',
  meta: { title: '充电设施', titleEn: 'Assets', icon: 'charging-pile' },
  children: [
    ...assetRoutes('/baseInfo'),
    { path: 'station/monitor', ...monitorScreens.stationMap },
  ],
};

const orders: Route = {
  path: 'order',
  meta: { title: '订单管理', titleEn: 'Orders', icon: 'receipt' },
  children: orderRoutes('/order', 'list'),
};

const statistics: Route = {
  path: 'stats',
  meta: { title: '统计分析', titleEn: 'Statistics', icon: 'chart-bar' },
  children: [
    { path: 'city/year', ...statsScreens.cityYearStats },
    { path: 'city/month', ...statsScreens.cityMonthStats },
    { path: 'city/week', ...statsScreens.cityWeekStats },
    { path: 'city/daily', ...statsScreens.cityDayStats },
    { path: 'operator/year', ...statsScreens.operatorYearStats },
    { path: 'operator/month', ...statsScreens.operatorMonthStats },
    { path: 'availability', ...statsScreens.availability },
    { path: 'report', ...statsScreens.report },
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
    children: [assets, orders, statistics, { path: 'wall', ...monitorScreens.wall }],
  },
  alias('/government', '/baseInfo'),
  ...fullPathsOf([assets, orders]).map((path) => alias(`/government${path}`, path)),
  {
    path: '/setting/personalCenter',
    component: 'personalCenter',
    meta: { title: '个人中心', titleEn: 'Personal centre', icon: 'user-circle' },
  },
];
