import { type AssetPanelProps, withSlots } from '@evcs/ui/page';
import { type ComponentType, lazy } from 'react';

const StationList = lazy(async () => ({
  default: (await import('./stations/station-list.tsx')).StationList,
}));
const StationDetail = lazy(async () => ({
  default: (await import('./stations/station-detail.tsx')).StationDetail,
}));
const PileList = lazy(async () => ({
  default: (await import('./piles/pile-list.tsx')).PileList,
}));
const PileDetail = lazy(async () => ({
  default: (await import('./piles/pile-detail.tsx')).PileDetail,
}));
const ConnectorList = lazy(async () => ({
  default: (await import('./connectors/connector-list.tsx')).ConnectorList,
}));
const ConnectorDetail = lazy(async () => ({
  default: (await import('./connectors/connector-detail.tsx')).ConnectorDetail,
}));
const EquipmentMonitor = lazy(async () => ({
  default: (await import('./monitor/equipment-monitor.tsx')).EquipmentMonitor,
}));

/** The views that `assetRoutes` names. Each detail shows the `Orders` panel that the app gives it. */
export const assetViews = (slots: { Orders: ComponentType<AssetPanelProps> }) => ({
  stationList: StationList,
  station: withSlots(StationDetail, slots),
  pileList: PileList,
  pile: withSlots(PileDetail, slots),
  connectorList: ConnectorList,
  connector: withSlots(ConnectorDetail, slots),
  equipmentMonitor: EquipmentMonitor,
});
