import type { Route } from '@evcs/domain/routes';

export const statistics: Route = {
  path: 'stats',
  meta: { title: '统计分析', titleEn: 'Statistics', icon: 'chart-bar' },
  children: [
    {
      path: 'city/year',
      component: 'cityYearStats',
      meta: {
        title: '地市年统计',
        titleEn: 'Cities by year',
        icon: 'calendar-stats',
        permission: 'stats:read',
      },
    },
    {
      path: 'city/month',
      component: 'cityMonthStats',
      meta: {
        title: '地市月统计',
        titleEn: 'Cities by month',
        icon: 'calendar-month',
        permission: 'stats:read',
      },
    },
    {
      path: 'city/week',
      component: 'cityWeekStats',
      meta: {
        title: '地市周统计',
        titleEn: 'Cities by week',
        icon: 'calendar-week',
        permission: 'stats:read',
      },
    },
    {
      path: 'city/daily',
      component: 'cityDayStats',
      meta: {
        title: '地市日统计',
        titleEn: 'Cities by day',
        icon: 'calendar',
        permission: 'stats:read',
      },
    },
    {
      path: 'operator/year',
      component: 'operatorYearStats',
      meta: {
        title: '运营商年统计',
        titleEn: 'Operators by year',
        icon: 'calendar-stats',
        permission: 'stats:read',
      },
    },
    {
      path: 'operator/month',
      component: 'operatorMonthStats',
      meta: {
        title: '运营商月统计',
        titleEn: 'Operators by month',
        icon: 'calendar-month',
        permission: 'stats:read',
      },
    },
    {
      path: 'availability',
      component: 'availability',
      meta: {
        title: '可用率',
        titleEn: 'Availability',
        icon: 'chart-line',
        permission: 'stats:read',
      },
    },
    {
      path: 'report',
      component: 'report',
      meta: {
        title: '月度报告',
        titleEn: 'Monthly report',
        icon: 'report',
        permission: 'stats:read',
        buttons: ['report:issue'],
      },
    },
  ],
};
