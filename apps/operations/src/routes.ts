import { alias, at, defineConsole, menu } from '@evcs/domain/screens';
import { assessmentScreens, relatedGrades } from '@evcs/feature-assessments';
import { assetsMenu } from '@evcs/feature-assets';
import { auditScreens, relatedFindings } from '@evcs/feature-data-audit';
import { grantScreens } from '@evcs/feature-grants';
import * as identity from '@evcs/feature-identity';
import * as imports from '@evcs/feature-imports';
import * as members from '@evcs/feature-members';
import * as monitor from '@evcs/feature-monitor';
import * as operators from '@evcs/feature-operators';
import * as orders from '@evcs/feature-orders';
import * as policy from '@evcs/feature-policy';
import { rectificationScreens, relatedNotices } from '@evcs/feature-rectifications';
import * as stats from '@evcs/feature-stats';
import * as tasks from '@evcs/feature-tasks';
import { targetScreens, targetsPanel } from '@evcs/feature-targets';

export const { routes, pages } = defineConsole([
  at('/home/index', stats.operationsHome, {
    slots: { FirstSteps: operators.firstSteps, Today: monitor.today },
  }),
  menu('/operation', { redirect: '/operation/order' }, [
    at('workbench', monitor.workbench),
    assetsMenu({
      buttons: ['station:edit', 'station:manage'],
      slots: {
        Orders: orders.relatedOrders,
        Notices: relatedNotices,
        Findings: relatedFindings,
        Grades: relatedGrades,
      },
    }),
    orders.ordersMenu(
      {
        listPath: 'allorder',
        buttons: ['order:correct'],
        slots: { Payment: members.orderPayment },
      },
      at('active/order', orders.activeOrders, { slots: { Start: members.startChargeButton } }),
    ),
    menu('user/manager', { title: { zh: '会员', en: 'Members' }, icon: 'users' }, [
      at('list', members.memberList),
      at('detail', members.memberDetail),
      at('wallet', members.walletList),
      at('wallet/recharge', members.recharge),
      at('subsidy', members.subsidyList),
      at('subsidy/detail', members.subsidyDetail),
      at('statement', members.statement),
    ]),
    menu('platform', { title: { zh: '运营商', en: 'Operators' }, icon: 'briefcase' }, [
      at('operator/list', operators.operatorList),
      at('operator/detail', operators.operatorDetail, {
        slots: { Notices: relatedNotices, Findings: relatedFindings, Grades: relatedGrades },
      }),
      at('operator/edit', operators.operatorEdit),
      at('operator/new', operators.operatorNew),
      at('operator/access/application', operators.applicationList),
      at('config/list', operators.linkList),
      at('config/detail', operators.linkDetail),
      at('robots', operators.robotList),
      menu(
        '/operation/supervision',
        { title: { zh: '监督管理', en: 'Supervision' }, icon: 'clipboard-check' },
        [
          ...rectificationScreens(),
          ...auditScreens(),
          at('contacts', policy.contactList),
          at('rules', policy.policy),
          at('calendar', policy.calendar),
        ],
      ),
      menu(
        '/operation/grading',
        { title: { zh: '考核奖补', en: 'Grades and grants' }, icon: 'award' },
        [...assessmentScreens(), ...grantScreens()],
      ),
      at('/operation/log/list', operators.messageList),
      at('/operation/import', imports.fileImport, { buttons: ['import:withdraw'] }),
    ]),
    menu('stats', { title: { zh: '统计分析', en: 'Statistics' }, icon: 'chart-bar' }, [
      menu('city', { title: { zh: '地市统计', en: 'By city' }, icon: 'building-community' }, [
        at('year/list', stats.cityYearStats),
        at('quarter/list', stats.cityQuarterStats),
        at('month/list', stats.cityMonthStats),
        at('week/list', stats.cityWeekStats),
        at('day/list', stats.cityDayStats),
        at('daytime/list', stats.cityHourStats),
      ]),
      menu('operator', { title: { zh: '运营商统计', en: 'By operator' }, icon: 'briefcase' }, [
        at('year/list', stats.operatorYearStats),
        at('quarter/list', stats.operatorQuarterStats),
        at('month/list', stats.operatorMonthStats),
        at('week/list', stats.operatorWeekStats),
        at('day/list', stats.operatorDayStats),
      ]),
      at('ranking', stats.ranking),
      at('prices', stats.prices),
      at('load', stats.load),
      at('report', stats.report),
      menu(
        '/operation/plan',
        { title: { zh: '目标任务', en: 'Targets' }, icon: 'target' },
        targetScreens(),
      ),
      at('reconciliation', stats.reconciliation),
    ]),
    menu('monitor', { title: { zh: '运行监控', en: 'Monitoring' }, icon: 'activity' }, [
      at('station', monitor.stationMap),
      at('car', monitor.vehicleMap),
      at('alarm', monitor.alarmList),
      at('availability', stats.availability),
      at('wall', monitor.wall, {
        slots: { Targets: targetsPanel, Attention: stats.attentionPanel },
      }),
      at('/operation/task/list', tasks.taskList),
    ]),
  ]),
  menu(
    '/evcs',
    { title: { zh: '系统管理', en: 'System' }, icon: 'settings', redirect: '/home/index' },
    [
      at('userManagement', identity.userList),
      at('roleManagement', identity.roleList),
      menu('systemManagement', {}, [at('roleAuth', identity.roleAuth)]),
      at('departmentManagement', identity.departmentList),
      at('menuManagement', identity.menuList),
      at('announcements', identity.announcementList),
      at('apiKeys', identity.apiKeyList),
      at('systemLog', identity.systemLog),
      at('personalCenter', identity.personalCenter),
    ],
  ),
  alias('/subsidy', '/operation/user/manager/subsidy'),
  alias('/setting/personalCenter', '/evcs/personalCenter'),
]);
