import type { Route } from '@evcs/domain/routes';
import { monitorScreens } from '@evcs/feature-monitor/routes';
import { statsScreens } from '@evcs/feature-stats/routes';

export const monitor: Route = {
  path: 'monitor',
  meta: { title: '运行监控', titleEn: 'Monitoring', icon: 'activity' },
  children: [
    { path: 'station', ...monitorScreens.stationMap },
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
    { path: 'availability', ...statsScreens.availability },
    { path: 'wall', ...monitorScreens.wall },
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
