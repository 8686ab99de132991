import type { Route } from '@evcs/domain/routes';

export const monitor: Route = {
  path: 'monitor',
  meta: { title: '运行监控', titleEn: 'Monitoring', icon: 'activity' },
  children: [
    {
      path: 'station',
      component: 'stationMap',
      meta: {
        title: '充电站地图',
        titleEn: 'Station map',
        icon: 'map',
        permission: 'station:read',
      },
    },
    {
      path: 'car',
      component: 'vehicleMap',
      meta: { title: '车辆地图', titleEn: 'Vehicle map', icon: 'car', permission: 'vehicle:read' },
    },
    {
      path: 'alarm',
      component: 'alarmList',
      meta: {
        title: '告警',
        titleEn: 'Alarms',
        icon: 'alert-triangle',
        permission: 'alarm:read',
        buttons: ['alarm:handle'],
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
      path: 'wall',
      component: 'wall',
      meta: {
        title: '监控大屏',
        titleEn: 'Wall display',
        icon: 'presentation',
        permission: 'stats:read',
      },
    },
    {
      path: '/operation/task/list',
      component: 'taskList',
      meta: {
        title: '定时任务',
        titleEn: 'Scheduled tasks',
        icon: 'clock',
        permission: 'task:read',
        buttons: ['task:edit'],
      },
    },
  ],
};
