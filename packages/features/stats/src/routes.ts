import type { Permission } from '@evcs/domain/permissions';
import type { Screen } from '@evcs/domain/routes';

const screen = (
  component: string,
  title: string,
  titleEn: string,
  icon: string,
  buttons?: Permission[],
): Screen => ({
  component,
  meta: { title, titleEn, icon, permission: 'stats:read', buttons },
});

export const statsScreens = {
  cityYearStats: screen('cityYearStats', '地市年统计', 'Cities by year', 'calendar-stats'),
  cityMonthStats: screen('cityMonthStats', '地市月统计', 'Cities by month', 'calendar-month'),
  cityWeekStats: screen('cityWeekStats', '地市周统计', 'Cities by week', 'calendar-week'),
  cityDayStats: screen('cityDayStats', '地市日统计', 'Cities by day', 'calendar'),
  cityHourStats: screen('cityHourStats', '地市分时统计', 'Cities by hour', 'clock'),
  operatorYearStats: screen(
    'operatorYearStats',
    '运营商年统计',
    'Operators by year',
    'calendar-stats',
  ),
  operatorMonthStats: screen(
    'operatorMonthStats',
    '运营商月统计',
    'Operators by month',
    'calendar-month',
  ),
  operatorWeekStats: screen(
    'operatorWeekStats',
    '运营商周统计',
    'Operators by week',
    'calendar-week',
  ),
  operatorDayStats: screen('operatorDayStats', '运营商日统计', 'Operators by day', 'calendar'),
  report: screen('report', '月度报告', 'Monthly report', 'report', ['report:issue']),
  reconciliation: screen('reconciliation', '电量对账', 'Reconciliation', 'clipboard-check', [
    'stats:rebuild',
  ]),
  availability: screen('availability', '可用率', 'Availability', 'chart-line'),
};
