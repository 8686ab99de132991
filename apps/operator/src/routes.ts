import type { Route } from '@evcs/domain/routes';

const assets: Route = {
  path: 'baseInfo',
  meta: { title: '我的设施', titleEn: 'Assets', icon: 'charging-pile' },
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
  meta: { title: '我的订单', titleEn: 'Orders', icon: 'receipt' },
  children: [
    {
      path: 'list',
      component: 'orderList',
      meta: { title: '充电订单', titleEn: 'All orders', icon: 'receipt', permission: 'order:read' },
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
    path: '/operator',
    component: 'Layout',
    meta: { levelHidden: true },
    children: [assets, orders],
  },
  {
    path: '/setting/personalCenter',
    component: 'personalCenter',
    meta: { title: '个人中心', titleEn: 'Personal centre', icon: 'user-circle' },
  },
];
