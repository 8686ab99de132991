import { lazy } from 'react';

export const CityMonthStats = lazy(async () => ({
  default: (await import('./screens.tsx')).CityMonthStats,
}));
export const CityYearStats = lazy(async () => ({
  default: (await import('./screens.tsx')).CityYearStats,
}));
export const CityWeekStats = lazy(async () => ({
  default: (await import('./screens.tsx')).CityWeekStats,
}));
export const CityDayStats = lazy(async () => ({
  default: (await import('./screens.tsx')).CityDayStats,
}));
export const CityHourStats = lazy(async () => ({
  default: (await import('./screens.tsx')).CityHourStats,
}));
export const OperatorYearStats = lazy(async () => ({
  default: (await import('./screens.tsx')).OperatorYearStats,
}));
export const OperatorMonthStats = lazy(async () => ({
  default: (await import('./screens.tsx')).OperatorMonthStats,
}));
export const OperatorWeekStats = lazy(async () => ({
  default: (await import('./screens.tsx')).OperatorWeekStats,
}));
export const OperatorDayStats = lazy(async () => ({
  default: (await import('./screens.tsx')).OperatorDayStats,
}));
export const AvailabilityPage = lazy(async () => ({
  default: (await import('./availability/availability-page.tsx')).AvailabilityPage,
}));
export const MonthlyReport = lazy(async () => ({
  default: (await import('./report/monthly-report.tsx')).MonthlyReport,
}));
export const ReconciliationList = lazy(async () => ({
  default: (await import('./reconciliation/reconciliation-list.tsx')).ReconciliationList,
}));
export const OperationsHome = lazy(async () => ({
  default: (await import('./home/operations-home.tsx')).OperationsHome,
}));
export const GovernmentHome = lazy(async () => ({
  default: (await import('./home/government-home.tsx')).GovernmentHome,
}));
export const OperatorHome = lazy(async () => ({
  default: (await import('./home/operator-home.tsx')).OperatorHome,
}));
