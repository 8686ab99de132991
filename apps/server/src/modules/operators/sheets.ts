import type { Application } from '@evcs/contract/applications';
import type { Operator } from '@evcs/contract/operators';
import {
  linkMode,
  operatorAccessStatus,
  operatorAuditStatus,
  operatorFreeze,
  operatorType,
} from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';
import { ifKnown } from '../../platform/if-known.ts';

export const operatorSheet = sheetOf<Operator>({ zh: '运营商', en: 'Operators' }, (column) => [
  column.text('运营商编码', 'Operator id', (row) => row.operatorId),
  column.text('运营商', 'Operator', (row) => row.name),
  column.code('类型', 'Type', operatorType, (row) => row.type),
  column.code('审核状态', 'Review status', operatorAuditStatus, (row) => row.auditStatus),
  column.code('接入状态', 'Access status', operatorAccessStatus, (row) => row.accessStatus),
  column.code('冻结状态', 'Freeze status', operatorFreeze, (row) => row.freezeStatus),
  column.code('接入方式', 'Link mode', linkMode, (row) => row.linkMode),
  column.text('统一社会信用代码', 'Credit code', (row) => row.creditCode),
  column.text('联系人', 'Contact', (row) => row.contactName),
  column.text('联系电话', 'Contact phone', (row) => row.contactPhone),
  column.number('充电站数量', 'Stations', (row) => row.stations),
  column.number('充电桩数量', 'Piles', (row) => row.piles),
  column.number('充电枪数量', 'Connectors', (row) => row.connectors),
  column.number('额定总功率（kW）', 'Total rated power (kW)', (row) => row.ratedKw),
  column.number('在线率（%）', 'Online rate (%)', (row) =>
    ifKnown(row.onlineRate, (rate) => (rate * 100).toFixed(1)),
  ),
  column.kwh('昨日充电量', "Yesterday's energy", (row) => row.yesterdayKwh),
  column.time('最近账单', 'Last bill', (row) => row.lastBillAt),
  column.number('未处理告警', 'Unhandled alarms', (row) => row.alarms),
]);

export const applicationSheet = sheetOf<Application>(
  { zh: '接入申请', en: 'Applications' },
  (column) => [
    column.text('运营商编码', 'Operator id', (row) => row.operatorId),
    column.text('企业名称', 'Company name', (row) => row.name),
    column.code('类型', 'Type', operatorType, (row) => row.type),
    column.text('统一社会信用代码', 'Credit code', (row) => row.creditCode),
    column.code('接入方式', 'Link mode', linkMode, (row) => row.linkMode),
    column.text('联系人', 'Contact', (row) => row.contact),
    column.text('申请人', 'Applicant', (row) => row.applicant),
    column.text('手机号', 'Phone', (row) => row.phone),
    column.code('审核状态', 'Review status', operatorAuditStatus, (row) => row.auditStatus),
    column.text('驳回原因', 'Reason for rejection', (row) => row.reason),
    column.time('申请时间', 'Applied', (row) => row.createdAt),
    column.time('审核时间', 'Reviewed', (row) => row.reviewedAt),
  ],
);
