import { labels } from '@evcs/contract/labels';
import { type Rule, type Subsidy, subsidyLabels } from '@evcs/contract/subsidies';
import { quotaType, subsidyBasis, subsidyResult, subsidyStatus } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

export const ruleSheet = sheetOf<Rule>({ zh: '补贴规则', en: 'Subsidy rules' }, (column) => [
  column.text(labels.name, (rule) => rule.name),
  column.code(subsidyLabels.basis, subsidyBasis, (rule) => rule.basis),
  column.number({ zh: '下限（含）', en: 'Minimum (included)' }, (rule) => rule.min),
  column.number({ zh: '上限（不含）', en: 'Maximum (excluded)' }, (rule) => rule.max),
  column.code(subsidyLabels.result, subsidyResult, (rule) => rule.result),
  column.number(subsidyLabels.value, (rule) => rule.value, 'yuanOrPercent'),
  column.text(subsidyLabels.firstDay, (rule) => rule.from),
  column.text(subsidyLabels.lastDay, (rule) => rule.to),
  column.text({ zh: '地市', en: 'Cities' }, (rule) => rule.cityNames.join(' ')),
  column.code(subsidyLabels.capType, quotaType, (rule) => rule.capType),
  column.yuan(subsidyLabels.memberCap, (rule) => rule.cap),
  column.yuan(labels.budget, (rule) => rule.budget),
  column.yuan({ zh: '已用', en: 'Used' }, (rule) => rule.used),
  column.yuan({ zh: '剩余', en: 'Left' }, (rule) => rule.left),
]);

export const subsidySheet = sheetOf<Subsidy>({ zh: '补贴申请', en: 'Subsidies' }, (column) => [
  column.text(labels.subsidyRule, (subsidy) => subsidy.ruleName),
  column.code(labels.status, subsidyStatus, (subsidy) => subsidy.status),
  column.text(labels.member, ({ member }) => member.name),
  column.text(labels.phone, ({ member }) => member.phone),
  column.text(labels.orderNumber, ({ order }) => order.name),
  column.time(labels.endTime, (subsidy) => subsidy.endTime),
  column.yuan(subsidyLabels.orderAmount, (subsidy) => subsidy.orderAmount),
  column.yuan(subsidyLabels.claimed, (subsidy) => subsidy.claimed),
  column.yuan(subsidyLabels.awarded, (subsidy) => subsidy.awarded),
  column.yuan(subsidyLabels.withdrawn, (subsidy) => subsidy.withdrawn),
  column.time(labels.reviewedAt, (subsidy) => subsidy.decidedAt),
  column.text(subsidyLabels.reviewedBy, (subsidy) => subsidy.decidedBy),
  column.text(labels.reason, (subsidy) => subsidy.reason),
]);
