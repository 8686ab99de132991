import type { Permission } from '@evcs/domain/permissions';
import type { Route, RouteMeta } from '@evcs/domain/routes';

const screen = (path: string, component: string, meta: RouteMeta): Route => ({
  path,
  component,
  meta: { ...meta, permission: 'station:read' },
});

/** The children of a console's assets directory. `buttons` are what its accounts may do to a station. */
export function assetRoutes(directory: string, buttons?: Permission[]): Route[] {
  const detailOf = (list: string) => ({
    hidden: true,
    dynamicNewTab: true,
    activeMenu: `${directory}/${list}`,
  });
  return [
    screen('stationList', 'stationList', {
      title: '充电站',
      titleEn: 'Stations',
      icon: 'map-pin',
      buttons,
    }),
    screen('station/detail', 'station', {
      title: '充电站详情',
      titleEn: 'Station',
      ...detailOf('stationList'),
    }),
    screen('equipment/list', 'pileList', {
      title: '充电桩',
      titleEn: 'Piles',
      icon: 'charging-pile',
    }),
    screen('equipment/detail', 'pile', {
      title: '充电桩详情',
      titleEn: 'Pile',
      ...detailOf('equipment/list'),
    }),
    screen('connector/list', 'connectorList', {
      title: '充电枪',
      titleEn: 'Connectors',
      icon: 'plug',
    }),
    screen('connector/detail', 'connector', {
      title: '充电枪详情',
      titleEn: 'Connector',
      ...detailOf('connector/list'),
    }),
    screen('equipment/monitor', 'equipmentMonitor', {
      title: '设备监控',
      titleEn: 'Equipment monitor',
      icon: 'activity',
    }),
  ];
}
