import { screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    stats: typeof import('./screens.ts');
  }
}

/** Each console has its own home page, and a link to `home` opens whichever that is. */
const home = {
  key: 'home',
  title: { zh: '首页', en: 'Home' },
  icon: 'home',
  pinned: true,
} as const;

export const operationsHome = screen({
  ...home,
  load: async () => (await import('./home/operations-home.tsx')).OperationsHome,
});

export const governmentHome = screen({
  ...home,
  load: async () => (await import('./home/government-home.tsx')).GovernmentHome,
});

export const operatorHome = screen({
  ...home,
  load: async () => (await import('./home/operator-home.tsx')).OperatorHome,
});

export const cityYearStats = screen({
  key: 'cityYearStats',
  title: { zh: '地市年统计', en: 'Cities by year' },
  icon: 'calendar-stats',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).CityYearStats,
});

export const cityQuarterStats = screen({
  key: 'cityQuarterStats',
  title: { zh: '地市季统计', en: 'Cities by quarter' },
  icon: 'calendar-stats',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).CityQuarterStats,
});

export const cityMonthStats = screen({
  key: 'cityMonthStats',
  title: { zh: '地市月统计', en: 'Cities by month' },
  icon: 'calendar-month',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).CityMonthStats,
});

export const cityWeekStats = screen({
  key: 'cityWeekStats',
  title: { zh: '地市周统计', en: 'Cities by week' },
  icon: 'calendar-week',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).CityWeekStats,
});

export const cityDayStats = screen({
  key: 'cityDayStats',
  title: { zh: '地市日统计', en: 'Cities by day' },
  icon: 'calendar',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).CityDayStats,
});

export const cityHourStats = screen({
  key: 'cityHourStats',
  title: { zh: '地市分时统计', en: 'Cities by hour' },
  icon: 'clock',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).CityHourStats,
});

export const operatorYearStats = screen({
  key: 'operatorYearStats',
  title: { zh: '运营商年统计', en: 'Operators by year' },
  icon: 'calendar-stats',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).OperatorYearStats,
});

export const operatorQuarterStats = screen({
  key: 'operatorQuarterStats',
  title: { zh: '运营商季统计', en: 'Operators by quarter' },
  icon: 'calendar-stats',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).OperatorQuarterStats,
});

export const operatorMonthStats = screen({
  key: 'operatorMonthStats',
  title: { zh: '运营商月统计', en: 'Operators by month' },
  icon: 'calendar-month',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).OperatorMonthStats,
});

export const operatorWeekStats = screen({
  key: 'operatorWeekStats',
  title: { zh: '运营商周统计', en: 'Operators by week' },
  icon: 'calendar-week',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).OperatorWeekStats,
});

export const operatorDayStats = screen({
  key: 'operatorDayStats',
  title: { zh: '运营商日统计', en: 'Operators by day' },
  icon: 'calendar',
  permission: 'stats:read',
  load: async () => (await import('./period-pages.tsx')).OperatorDayStats,
});

export const ranking = screen({
  key: 'ranking',
  title: { zh: '排名分析', en: 'Rankings' },
  icon: 'list',
  permission: 'stats:read',
  load: async () => (await import('./ranking/ranking-page.tsx')).RankingPage,
});

export const prices = screen({
  key: 'prices',
  title: { zh: '充电价格', en: 'Prices' },
  icon: 'coin',
  permission: 'stats:read',
  load: async () => (await import('./prices/prices-page.tsx')).PricesPage,
});

export const load = screen({
  key: 'load',
  title: { zh: '充电负荷', en: 'Load' },
  icon: 'bolt',
  permission: 'stats:read',
  load: async () => (await import('./load/load-page.tsx')).LoadPage,
});

export const availability = screen({
  key: 'availability',
  title: { zh: '可用率', en: 'Availability' },
  icon: 'chart-line',
  permission: 'stats:read',
  load: async () => (await import('./availability/availability-page.tsx')).AvailabilityPage,
});

export const report = screen({
  key: 'report',
  title: { zh: '运行报告', en: 'Reports' },
  icon: 'report',
  permission: 'stats:read',
  buttons: ['report:issue'],
  load: async () => (await import('./report/report-page.tsx')).ReportPage,
});

export const reconciliation = screen({
  key: 'reconciliation',
  title: { zh: '电量对账', en: 'Reconciliation' },
  icon: 'clipboard-check',
  permission: 'stats:read',
  buttons: ['stats:rebuild'],
  load: async () => (await import('./reconciliation/reconciliation-list.tsx')).ReconciliationList,
});

/** The panel for the `Attention` slot of the wall display. */
export const attentionPanel = async () =>
  (await import('./home/attention-panel.tsx')).AttentionPanel;
