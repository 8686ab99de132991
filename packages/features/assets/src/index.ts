import { lazy } from 'react';

export const StationList = lazy(async () => ({
  default: (await import('./stations/station-list.tsx')).StationList,
}));
export const StationDetail = lazy(async () => ({
  default: (await import('./stations/station-detail.tsx')).StationDetail,
}));
export const PileList = lazy(async () => ({
  default: (await import('./piles/pile-list.tsx')).PileList,
}));
export const PileDetail = lazy(async () => ({
  default: (await import('./piles/pile-detail.tsx')).PileDetail,
}));
export const ConnectorList = lazy(async () => ({
  default: (await import('./connectors/connector-list.tsx')).ConnectorList,
}));
export const ConnectorDetail = lazy(async () => ({
  default: (await import('./connectors/connector-detail.tsx')).ConnectorDetail,
}));
export const EquipmentMonitor = lazy(async () => ({
  default: (await import('./monitor/equipment-monitor.tsx')).EquipmentMonitor,
}));
