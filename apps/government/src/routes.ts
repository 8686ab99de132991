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
    {
      path: 'station/detail',
      component: 'station',
      meta: {
        title: '充电站详情',
        titleEn: 'Station',
        permission: 'station:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/baseInfo/stationList',
      },
    },
    {
      path: 'equipment/list',
      component: 'pileList',
      meta: {
        title: '充电桩',
        titleEn: 'Piles',
        icon: 'charging-pile',
        permission: 'station:read',
      },
    },
    {
      path: 'equipment/detail',
      component: 'pile',
      meta: {
        title: '充电桩详情',
        titleEn: 'Pile',
        permission: 'station:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/baseInfo/equipment/list',
      },
    },
    {
      path: 'connector/list',
      component: 'connectorList',
      meta: { title: '充电枪', titleEn: 'Connectors', icon: 'plug', permission: 'station:read' },
    },
    {
      path: 'connector/detail',
      component: 'connector',
      meta: {
        title: '充电枪详情',
        titleEn: 'Connector',
        permission: 'station:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/baseInfo/connector/list',
      },
    },
    {
      path: 'equipment/monitor',
      component: 'equipmentMonitor',
      meta: {
        title: '设备监控',
        titleEn: 'Equipment monitor',
        icon: 'activity',
        permission: 'station:read',
      },
    },
    {
      path: 'station/monitor',
      component: 'stationMap',
      meta: {
        title: '充电站地图',
        titleEn: 'Station map',
        icon: 'map',
        permission: 'station:read',
      },
    },
  ],
};

const orders: Route = {
  path: 'order',
  meta: { title: '订单管理', titleEn: 'Orders', icon: 'receipt' },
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
        activeMenu: '/order/list',
      },
    },
  ],
};

const statistics: Route = {
  path: 'stats',
  meta: { title: '统计分析', titleEn: 'Statistics', icon: 'chart-bar' },
  children: [
    {
      path: 'city/year',
      component: 'cityYearStats',
      meta: {
        title: '地市年统计',
        titleEn: 'Cities by year',
        icon: 'calendar-stats',
        permission: 'stats:read',
      },
    },
    {
      path: 'city/month',
      component: 'cityMonthStats',
      meta: {
        title: '地市月统计',
        titleEn: 'Cities by month',
        icon: 'calendar-month',
        permission: 'stats:read',
      },
    },
    {
      path: 'city/week',
      component: 'cityWeekStats',
      meta: {
        title: '地市周统计',
        titleEn: 'Cities by week',
        icon: 'calendar-week',
        permission: 'stats:read',
      },
    },
    {
      path: 'city/daily',
      component: 'cityDayStats',
      meta: {
        title: '地市日统计',
        titleEn: 'Cities by day',
        icon: 'calendar',
        permission: 'stats:read',
      },
    },
    {
      path: 'operator/year',
      component: 'operatorYearStats',
      meta: {
        title: '运营商年统计',
        titleEn: 'Operators by year',
        icon: 'calendar-stats',
        permission: 'stats:read',
      },
    },
    {
      path: 'operator/month',
      component: 'operatorMonthStats',
      meta: {
        title: '运营商月统计',
        titleEn: 'Operators by month',
        icon: 'calendar-month',
        permission: 'stats:read',
      },
    },
    {
      path: 'availability',
      component: 'availability',
      meta: {
        title: '可用率',
        titleEn: 'Availability',
        icon: 'chart-line',
        permission: 'stats:read',
      },
    },
    {
      path: 'report',
      component: 'report',
      meta: {
        title: '月度报告',
        titleEn: 'Monthly report',
        icon: 'report',
        permission: 'stats:read',
        buttons: ['report:issue'],
      },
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
    children: [
      assets,
      orders,
      statistics,
      {
        path: 'wall',
        component: 'wall',
        meta: {
          title: '监控大屏',
          titleEn: 'Wall display',
          icon: 'presentation',
          permission: 'stats:read',
        },
      },
    ],
  },
  { path: '/government', component: 'Layout', meta: { hidden: true }, children: [assets, orders] },
  {
    path: '/setting/personalCenter',
    component: 'personalCenter',
    meta: { title: '个人中心', titleEn: 'Personal centre', icon: 'user-circle' },
  },
];
