import { lazy } from 'react';

export const OperationsHome = lazy(async () => ({
  default: (await import('./home/operations-home.tsx')).OperationsHome,
}));
export const GovernmentHome = lazy(async () => ({
  default: (await import('./home/government-home.tsx')).GovernmentHome,
}));
export const OperatorHome = lazy(async () => ({
  default: (await import('./home/operator-home.tsx')).OperatorHome,
}));

const statsPage = (name: keyof typeof import('./screens.tsx')) =>
  lazy(async () => ({ default: (await import('./screens.tsx'))[name] }));

/** The views that `statsScreens` names. */
export const statsViews = {
  cityMonthStats: statsPage('CityMonthStats'),
  cityYearStats: statsPage('CityYearStats'),
  cityWeekStats: statsPage('CityWeekStats'),
  cityDayStats: statsPage('CityDayStats'),
  cityHourStats: statsPage('CityHourStats'),
  operatorYearStats: statsPage('OperatorYearStats'),
  operatorMonthStats: statsPage('OperatorMonthStats'),
  operatorWeekStats: statsPage('OperatorWeekStats'),
  operatorDayStats: statsPage('OperatorDayStats'),
  availability: lazy(async () => ({
    default: (await import('./availability/availability-page.tsx')).AvailabilityPage,
  })),
  report: lazy(async () => ({
    default: (await import('./report/monthly-report.tsx')).MonthlyReport,
  })),
  reconciliation: lazy(async () => ({
    default: (await import('./reconciliation/reconciliation-list.tsx')).ReconciliationList,
  })),
};
