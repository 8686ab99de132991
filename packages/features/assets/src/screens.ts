import type { Permission } from '@evcs/domain/permissions';
import { at, menu, type Placement, screen, type SlotsOf } from '@evcs/domain/screens';
import type { Text } from '@evcs/domain/text';

declare module '@evcs/domain/screens' {
  interface Features {
    assets: typeof import('./screens.ts');
  }
}

export const stationList = screen({
  key: 'stationList',
  title: { zh: '充电站', en: 'Stations' },
  icon: 'map-pin',
  permission: 'station:read',
  load: async () => (await import('./stations/station-list.tsx')).StationList,
});

export const stationDetail = screen({
  key: 'station',
  title: { zh: '充电站详情', en: 'Station' },
  permission: 'station:read',
  parent: stationList,
  showsRecord: true,
  load: async () => (await import('./stations/station-detail.tsx')).StationDetail,
});

export const pileList = screen({
  key: 'pileList',
  title: { zh: '充电桩', en: 'Piles' },
  icon: 'charging-pile',
  permission: 'station:read',
  load: async () => (await import('./piles/pile-list.tsx')).PileList,
});

export const pileDetail = screen({
  key: 'pile',
  title: { zh: '充电桩详情', en: 'Pile' },
  permission: 'station:read',
  parent: pileList,
  showsRecord: true,
  load: async () => (await import('./piles/pile-detail.tsx')).PileDetail,
});

export const connectorList = screen({
  key: 'connectorList',
  title: { zh: '充电枪', en: 'Connectors' },
  icon: 'plug',
  permission: 'station:read',
  load: async () => (await import('./connectors/connector-list.tsx')).ConnectorList,
});

export const connectorDetail = screen({
  key: 'connector',
  title: { zh: '充电枪详情', en: 'Connector' },
  permission: 'station:read',
  parent: connectorList,
  showsRecord: true,
  load: async () => (await import('./connectors/connector-detail.tsx')).ConnectorDetail,
});

export const equipmentMonitor = screen({
  key: 'equipmentMonitor',
  title: { zh: '设备监控', en: 'Equipment monitor' },
  icon: 'activity',
  permission: 'station:read',
  load: async () => (await import('./monitor/equipment-monitor.tsx')).EquipmentMonitor,
});

export const equipmentAlarmList = screen({
  key: 'equipmentAlarmList',
  title: { zh: '设备告警', en: 'Equipment alarms' },
  icon: 'alert-triangle',
  permission: 'equipment-alarm:read',
  load: async () => (await import('./alarms/equipment-alarms.tsx')).EquipmentAlarmList,
});

export const assetChanges = screen({
  key: 'assetChanges',
  title: { zh: '设施变更', en: 'Asset changes' },
  icon: 'history',
  permission: 'station:read',
  load: async () => (await import('./history/change-list.tsx')).ChangeList,
});

export const ownerList = screen({
  key: 'ownerList',
  title: { zh: '所属方', en: 'Owners' },
  icon: 'briefcase',
  permission: 'station:read',
  load: async () => (await import('./owners/owner-list.tsx')).OwnerList,
});

interface MenuOptions {
  title?: Text;
  /** What this console's accounts may do to a station. */
  buttons?: Permission[];
  slots: SlotsOf<typeof stationDetail>;
}

/** The assets branch of every console, followed by any screens that one console adds to it. */
export const assetsMenu = (
  { title = { zh: '充电设施', en: 'Assets' }, buttons, slots }: MenuOptions,
  ...more: Placement[]
) =>
  menu('baseInfo', { title, icon: 'charging-pile' }, [
    at('stationList', stationList, { buttons }),
    at('station/detail', stationDetail, { slots }),
    at('equipment/list', pileList),
    at('equipment/detail', pileDetail, { slots: { Orders: slots.Orders } }),
    at('connector/list', connectorList),
    at('connector/detail', connectorDetail, { slots: { Orders: slots.Orders } }),
    at('equipment/monitor', equipmentMonitor),
    at('equipment/alarm', equipmentAlarmList),
    at('changes', assetChanges),
    at('owners', ownerList),
    ...more,
  ]);
