import type { Screen } from '@evcs/domain/routes';

export const monitorScreens = {
  stationMap: {
    component: 'stationMap',
    meta: {
      title: '充电站地图',
      titleEn: 'Station map',
      icon: 'map',
      permission: 'station:read',
    },
  },
  wall: {
    component: 'wall',
    meta: {
      title: '监控大屏',
      titleEn: 'Wall display',
      icon: 'presentation',
      permission: 'stats:read',
    },
  },
} satisfies Record<string, Screen>;
