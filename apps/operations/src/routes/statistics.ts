import type { Route } from '@evcs/domain/routes';

export const statistics: Route = {
  path: 'stats',
  meta: { title: '统计分析', titleEn: 'Statistics', icon: 'chart-bar' },
  children: [
    {
      path: 'city',
      meta: { title: '地市统计', titleEn: 'By city', icon: 'building-community' },
      children: [
        {
          path: 'year/list',
          component: 'cityYearStats',
          meta: {
            title: '地市年统计',
            titleEn: 'Cities by year',
            icon: 'calendar-stats',
            permission: 'stats:read',
          },
        },
        {
          path: 'month/list',
          component: 'cityMonthStats',
          meta: {
            title: '地市月统计',
            titleEn: 'Cities by month',
            icon: 'calendar-month',
            permission: 'stats:read',
          },
        },
        {
          path: 'week/list',
          component: 'cityWeekStats',
          meta: {
            title: '地市周统计',
            titleEn: 'Cities by week',
            icon: 'calendar-week',
            permission: 'stats:read',
          },
        },
        {
          path: 'day/list',
          component: 'cityDayStats',
          meta: {
            title: '地市日统计',
            titleEn: 'Cities by day',
            icon: 'calendar',
            permission: 'stats:read',
          },
        },
        {
          path: 'daytime/list',
          component: 'cityHourStats',
          meta: {
            title: '地市分时统计',
            titleEn: 'Cities by hour',
            icon: 'clock',
            permission: 'stats:read',
          },
        },
      ],
    },
    {
      path: 'operator',
      meta: { title: '运营商统计', titleEn: 'By operator', icon: 'briefcase' },
      children: [
        {
          path: 'year/list',
          component: 'operatorYearStats',
          meta: {
            title: '运营商年统计',
            titleEn: 'Operators by year',
            icon: 'calendar-stats',
            permission: 'stats:read',
          },
        },
        {
          path: 'month/list',
          component: 'operatorMonthStats',
          meta: {
            title: '运营商月统计',
            titleEn: 'Operators by month',
            icon: 'calendar-month',
            permission: 'stats:read',
          },
        },
        {
          path: 'week/list',
          component: 'operatorWeekStats',
          meta: {
            title: '运营商周统计',
            titleEn: 'Operators by week',
            icon: 'calendar-week',
            permission: 'stats:read',
          },
        },
        {
          path: 'day/list',
          component: 'operatorDayStats',
          meta: {
            title: '运营商日统计',
            titleEn: 'Operators by day',
            icon: 'calendar',
            permission: 'stats:read',
          },
        },
      ],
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
    {
      path: 'reconciliation',
      component: 'reconciliation',
      meta: {
        title: '电量对账',
        titleEn: 'Reconciliation',
        icon: 'clipboard-check',
        permission: 'stats:read',
        buttons: ['stats:rebuild'],
      },
    },
  ],
};
