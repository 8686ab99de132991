import type { Route } from '@evcs/domain/routes';

export const assets: Route = {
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
