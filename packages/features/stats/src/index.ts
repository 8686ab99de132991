import { lazy } from 'react';

export const CityMonthStats = lazy(async () => ({
  default: (await import('./screens.tsx')).CityMonthStats,
}));
export const StatsOverview = lazy(async () => ({
  default: (await import('./stats-overview.tsx')).StatsOverview,
}));
