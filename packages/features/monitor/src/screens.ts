import { screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    monitor: typeof import('./screens.ts');
  }
}

export const stationMap = screen({
  key: 'stationMap',
  title: { zh: '充电站地图', en: 'Station map' },
  icon: 'map',
  permission: 'station:read',
  load: async () => (await import('./station-map/station-map.tsx')).StationMap,
});

export const wall = screen({
  key: 'wall',
  title: { zh: '监控大屏', en: 'Wall display' },
  icon: 'presentation',
  permission: 'stats:read',
  load: async () => (await import('./wall/wall-display.tsx')).WallDisplay,
});

export const vehicleMap = screen({
  key: 'vehicleMap',
  title: { zh: '车辆地图', en: 'Vehicle map' },
  icon: 'car',
  permission: 'vehicle:read',
  load: async () => (await import('./vehicles/vehicle-map.tsx')).VehicleMap,
});

export const alarmList = screen({
  key: 'alarmList',
  title: { zh: '告警', en: 'Alarms' },
  icon: 'alert-triangle',
  permission: 'alarm:read',
  buttons: ['alarm:handle'],
  load: async () => (await import('./alarms/alarm-list.tsx')).AlarmList,
});

export const workbench = screen({
  key: 'workbench',
  title: { zh: '工作台', en: 'Workbench' },
  icon: 'dashboard',
  permission: 'alarm:read',
  load: async () => (await import('./workbench/workbench.tsx')).Workbench,
});

/** The panel for the `Today` slot of the staff's home page. */
export const today = async () => (await import('./workbench/today.tsx')).Today;

/** The panel for the `Feed` slot of an operator's home page. */
export const ownFeed = async () => (await import('./workbench/own-feed.tsx')).OwnFeed;
