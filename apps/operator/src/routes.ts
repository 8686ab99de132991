import { at, defineConsole, menu } from '@evcs/domain/screens';
import { assessmentScreens, ownGrade, relatedGrades } from '@evcs/feature-assessments';
import { assetsMenu } from '@evcs/feature-assets';
import { auditScreens, relatedFindings } from '@evcs/feature-data-audit';
import { grantScreens, ownClaims } from '@evcs/feature-grants';
import * as identity from '@evcs/feature-identity';
import * as imports from '@evcs/feature-imports';
import * as members from '@evcs/feature-members';
import * as operators from '@evcs/feature-operators';
import * as orders from '@evcs/feature-orders';
import * as policy from '@evcs/feature-policy';
import { noticesDue, rectificationScreens, relatedNotices } from '@evcs/feature-rectifications';
import * as stats from '@evcs/feature-stats';
import { ownFeed } from '@evcs/feature-monitor';

export const { routes, pages } = defineConsole([
  at('/home/index', stats.operatorHome, {
    slots: {
      FirstSteps: operators.ownFirstSteps,
      Notices: noticesDue,
      Grade: ownGrade,
      Grants: ownClaims,
      Feed: ownFeed,
    },
  }),
  menu('/operator', {}, [
    menu('data', { title: { zh: '数据报送', en: 'Sending data' }, icon: 'plug-connected' }, [
      at('/operator/config/list', operators.ownLink),
      at('/operator/import', imports.fileImport),
      at('/operator/log/list', operators.messageList),
      at('/operator/quality', operators.dataQuality),
    ]),
    assetsMenu({
      title: { zh: '我的设施', en: 'Assets' },
      buttons: ['station:edit'],
      slots: {
        Orders: orders.relatedOrders,
        Notices: relatedNotices,
        Findings: relatedFindings,
        Grades: relatedGrades,
      },
    }),
    orders.ordersMenu({ title: { zh: '我的订单', en: 'Orders' } }),
    menu('stats', { title: { zh: '统计分析', en: 'Statistics' }, icon: 'chart-bar' }, [
      at('ranking', stats.ranking),
      at('prices', stats.prices),
      at('load', stats.load),
      at('availability', stats.availability),
    ]),
    menu('supervision', { title: { zh: '监督管理', en: 'Supervision' }, icon: 'clipboard-check' }, [
      ...rectificationScreens({ canDraft: false }),
      ...auditScreens(),
      at('robot', operators.robotList),
      at('rules', policy.policy, { buttons: [] }),
      at('calendar', policy.calendar, { buttons: [] }),
    ]),
    menu('grading', { title: { zh: '考核奖补', en: 'Grades and grants' }, icon: 'award' }, [
      ...assessmentScreens({ isOperator: true }),
      ...grantScreens({ isOperator: true }),
    ]),
    at('statement', { ...members.statement, title: { zh: '对账单', en: 'Statements' } }),
  ]),
  at('/setting/personalCenter', identity.personalCenter),
]);
