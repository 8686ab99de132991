import { fullPathsOf } from '@evcs/domain/routes';
import { alias, at, defineConsole, menu } from '@evcs/domain/screens';
import { assessmentScreens, relatedGrades } from '@evcs/feature-assessments';
import { assetsMenu } from '@evcs/feature-assets';
import { auditScreens, relatedFindings } from '@evcs/feature-data-audit';
import { grantScreens } from '@evcs/feature-grants';
import * as identity from '@evcs/feature-identity';
import * as monitor from '@evcs/feature-monitor';
import * as orders from '@evcs/feature-orders';
import * as policy from '@evcs/feature-policy';
import { rectificationScreens, relatedNotices } from '@evcs/feature-rectifications';
import * as stats from '@evcs/feature-stats';
import { targetScreens, targetsPanel } from '@evcs/feature-targets';

const assetsAndOrders = [
  assetsMenu(
    {
      slots: {
        Orders: orders.relatedOrders,
        Notices: relatedNotices,
        Findings: relatedFindings,
        Grades: relatedGrades,
      },
    },
    at('station/monitor', monitor.stationMap),
  ),
  orders.ordersMenu(),
];

export const { routes, pages } = defineConsole(
  [
    at('/home/index', stats.governmentHome, { slots: { Targets: targetsPanel } }),
    menu('/', { redirect: '/home/index' }, [
      // An official reads the figures, has faults mended, grades and pays, and reports upward. The records come after.
      menu('stats', { title: { zh: '统计分析', en: 'Statistics' }, icon: 'chart-bar' }, [
        at('city/year', stats.cityYearStats),
        at('city/quarter', stats.cityQuarterStats),
        at('city/month', stats.cityMonthStats),
        at('city/week', stats.cityWeekStats),
        at('city/daily', stats.cityDayStats),
        at('operator/year', stats.operatorYearStats),
        at('operator/quarter', stats.operatorQuarterStats),
        at('operator/month', stats.operatorMonthStats),
        at('ranking', stats.ranking),
        at('prices', stats.prices),
        at('load', stats.load),
        at('availability', stats.availability),
      ]),
      menu(
        'supervision',
        { title: { zh: '监督管理', en: 'Supervision' }, icon: 'clipboard-check' },
        [
          ...rectificationScreens(),
          ...auditScreens(),
          at('contacts', policy.contactList),
          at('rules', policy.policy),
          at('calendar', policy.calendar),
        ],
      ),
      menu('grading', { title: { zh: '考核奖补', en: 'Grades and grants' }, icon: 'award' }, [
        ...assessmentScreens(),
        ...grantScreens(),
      ]),
      menu('plan', { title: { zh: '目标报告', en: 'Reporting' }, icon: 'target' }, [
        ...targetScreens(),
        at('/stats/report', stats.report),
      ]),
      ...assetsAndOrders,
      at('wall', monitor.wall, {
        slots: { Targets: targetsPanel, Attention: stats.attentionPanel },
      }),
    ]),
    alias('/government', '/baseInfo'),
    ...fullPathsOf(assetsAndOrders).map((path) => alias(`/government${path}`, path)),
    at('/setting/personalCenter', identity.personalCenter),
  ],
  {
    unplaced: [
      stats.cityHourStats,
      stats.operatorWeekStats,
      stats.operatorDayStats,
      stats.reconciliation,
    ],
  },
);
