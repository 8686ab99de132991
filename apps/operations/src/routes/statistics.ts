import type { Route } from '@evcs/domain/routes';
import { statsScreens } from '@evcs/feature-stats/routes';

export const statistics: Route = {
  path: 'stats',
  meta: { title: '统计分析', titleEn: 'Statistics', icon: 'chart-bar' },
  children: [
    {
      path: 'city',
      meta: { title: '地市统计', titleEn: 'By city', icon: 'building-community' },
      children: [
        { path: 'year/list', ...statsScreens.cityYearStats },
        { path: 'month/list', ...statsScreens.cityMonthStats },
        { path: 'week/list', ...statsScreens.cityWeekStats },
        { path: 'day/list', ...statsScreens.cityDayStats },
        { path: 'daytime/list', ...statsScreens.cityHourStats },
      ],
    },
    {
      path: 'operator',
      meta: { title: '运营商统计', titleEn: 'By operator', icon: 'briefcase' },
      children: [
        { path: 'year/list', ...statsScreens.operatorYearStats },
        { path: 'month/list', ...statsScreens.operatorMonthStats },
        { path: 'week/list', ...statsScreens.operatorWeekStats },
        { path: 'day/list', ...statsScreens.operatorDayStats },
      ],
    },
    { path: 'report', ...statsScreens.report },
    { path: 'reconciliation', ...statsScreens.reconciliation },
  ],
};
