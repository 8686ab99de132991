import type { Route } from '@evcs/domain/routes';

const assets: Route = {
  path: 'baseInfo',
  meta: { title: '我的设施', titleEn: 'Assets', icon: 'charging-pile' },
  children: [
    {
      path: 'stationList',
      component: 'stationList',
      meta: {
        title: '充电站',
        titleEn: 'Stations',
        icon: 'map-pin',
        permission: 'station:read',
        buttons: ['station:edit'],
      },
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
        activeMenu: '/operator/baseInfo/stationList',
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
        activeMenu: '/operator/baseInfo/equipment/list',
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
        activeMenu: '/operator/baseInfo/connector/list',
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
    children: [
      {
        path: 'config/list',
        component: 'ownLink',
        meta: {
          title: '接入配置',
          titleEn: 'Link',
          icon: 'plug-connected',
          permission: 'link:read',
          buttons: ['link:edit', 'link:keys', 'link:test'],
        },
      },
      assets,
      orders,
      {
        path: 'import',
        component: 'import',
        meta: {
          title: '文件导入',
          titleEn: 'File import',
          icon: 'file-import',
          permission: 'import:run',
        },
      },
      {
        path: 'statement',
        component: 'statement',
        meta: {
          title: '对账单',
          titleEn: 'Statements',
          icon: 'file-text',
          permission: 'statement:read',
        },
      },
      {
        path: 'log/list',
        component: 'messageList',
        meta: {
          title: '报文日志',
          titleEn: 'Message log',
          icon: 'messages',
          permission: 'message:read',
          buttons: ['message:payload', 'message:replay'],
        },
      },
      {
        path: 'quality',
        component: 'dataQuality',
        meta: {
          title: '数据质量',
          titleEn: 'Data quality',
          icon: 'clipboard-check',
          permission: 'message:read',
        },
      },
    ],
  },
  {
    path: '/setting/personalCenter',
    component: 'personalCenter',
    meta: { title: '个人中心', titleEn: 'Personal centre', icon: 'user-circle' },
  },
];
