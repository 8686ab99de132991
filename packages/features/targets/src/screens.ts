import { at, type Placement, screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    targets: typeof import('./screens.ts');
  }
}

const permission = 'target:read';

export const targets = screen({
  key: 'targets',
  title: { zh: '目标进度', en: 'Targets' },
  icon: 'target',
  permission,
  load: async () => (await import('./progress-page.tsx')).ProgressPage,
});

export const targetGrid = screen({
  key: 'targetGrid',
  title: { zh: '设定目标', en: 'Set targets' },
  permission: 'target:edit',
  parent: targets,
  load: async () => (await import('./grid/target-grid.tsx')).TargetGrid,
});

export const townshipList = screen({
  key: 'townshipList',
  title: { zh: '乡镇覆盖', en: 'Townships' },
  icon: 'building-community',
  permission,
  load: async () => (await import('./township-list.tsx')).TownshipList,
});

export const stationTownships = screen({
  key: 'stationTownships',
  title: { zh: '充电站所在乡镇', en: "Stations' townships" },
  permission,
  parent: townshipList,
  load: async () => (await import('./station-townships.tsx')).StationTownships,
});

export const vehicleCounts = screen({
  key: 'vehicleCounts',
  title: { zh: '车桩比', en: 'Vehicles a pile' },
  icon: 'car',
  permission,
  load: async () => (await import('./vehicle-counts.tsx')).VehicleCounts,
});

/** The panel for the `Targets` slot of a home page or the wall display. */
export const targetsPanel = async () => (await import('./targets-panel.tsx')).TargetsPanel;

/** Its screens, for a console's menu. */
export const targetScreens = (): Placement[] => [
  at('targets', targets),
  at('targets/edit', targetGrid),
  at('townships', townshipList),
  at('townships/stations', stationTownships),
  at('vehicles', vehicleCounts),
];
