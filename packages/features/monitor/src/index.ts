import { lazy } from 'react';

export const StationMap = lazy(async () => ({
  default: (await import('./station-map/station-map.tsx')).StationMap,
}));
export const WallDisplay = lazy(async () => ({
  default: (await import('./wall/wall-display.tsx')).WallDisplay,
}));
export const VehicleMap = lazy(async () => ({
  default: (await import('./vehicles/vehicle-map.tsx')).VehicleMap,
}));
export const AlarmList = lazy(async () => ({
  default: (await import('./alarms/alarm-list.tsx')).AlarmList,
}));
export const Workbench = lazy(async () => ({
  default: (await import('./workbench/workbench.tsx')).Workbench,
}));
