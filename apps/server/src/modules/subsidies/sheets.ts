import type { Rule, Subsidy } from '@evcs/contract/subsidies';
import { quotaType, subsidyBasis, subsidyResult, subsidyStatus } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

export const ruleSheet = sheetOf<Rule>({ zh: '补贴规则', en: 'Subsidy rules' }, (column) => [
  column.text('名称', 'Name', (rule) => rule.name),
  column.code('补贴依据', 'Basis', subsidyBasis, (rule) => rule.basis),
  column.number('下限（含）', 'Minimum (included)', (rule) => rule.min),
  column.number('上限（不含）', 'Maximum (excluded)', (rule) => rule.max),
  column.code('补贴方式', 'Result', subsidyResult, (rule) => rule.result),
  column.number('补贴标准（元或 %）', 'Value (yuan or %)', (rule) => rule.value),
  column.text('开始日期', 'First day', (rule) => rule.from),
  column.text('结束日期', 'Last day', (rule) => rule.to),
  column.text('地市', 'Cities', (rule) => rule.cityNames.join(' ')),
  column.code('限额类型', 'Cap type', quotaType, (rule) => rule.capType),
  column.yuan('会员限额', "Member's cap", (rule) => rule.cap),
  column.yuan('预算', 'Budget', (rule) => rule.budget),
  column.yuan('已用', 'Used', (rule) => rule.used),
  column.yuan('剩余', 'Left', (rule) => rule.left),
]);

export const subsidySheet = sheetOf<Subsidy>({ zh: '补贴申请', en: 'Subsidies' }, (column) => [
  column.text('补贴规则', 'Subsidy rule', (subsidy) => subsidy.ruleName),
  column.code('状态', 'Status', subsidyStatus, (subsidy) => subsidy.status),
  column.text('会员', 'Member', ({ member }) => member.name),
  column.text('手机号', 'Phone', ({ member }) => member.phone),
  column.text('订单号', 'Order number', ({ order }) => order.name),
  column.time('结束时间', 'End time', (subsidy) => subsidy.endTime),
  column.yuan('订单金额', 'Order amount', (subsidy) => subsidy.orderAmount),
  column.yuan('申请金额', 'Claimed', (subsidy) => subsidy.claimed),
  column.yuan('发放金额', 'Awarded', (subsidy) => subsidy.awarded),
  column.yuan('已收回', 'Withdrawn', (subsidy) => subsidy.withdrawn),
  column.time('审核时间', 'Reviewed', (subsidy) => subsidy.decidedAt),
  column.text('审核人', 'Reviewed by', (subsidy) => subsidy.decidedBy),
  column.text('原因', 'Reason', (subsidy) => subsidy.reason),
]);
