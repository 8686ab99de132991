import type { Application } from '@evcs/contract/applications';
import { labels } from '@evcs/contract/labels';
import { type Operator, operatorLabels } from '@evcs/contract/operators';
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
  column.text(labels.operatorId, (row) => row.operatorId),
  column.text(labels.operator, (row) => row.name),
  column.code(labels.type, operatorType, (row) => row.type),
  column.code(operatorLabels.reviewStatus, operatorAuditStatus, (row) => row.auditStatus),
  column.code(operatorLabels.accessStatus, operatorAccessStatus, (row) => row.accessStatus),
  column.code(operatorLabels.freezeStatus, operatorFreeze, (row) => row.freezeStatus),
  column.code(operatorLabels.linkMode, linkMode, (row) => row.linkMode),
  column.text(operatorLabels.creditCode, (row) => row.creditCode),
  column.text(operatorLabels.contact, (row) => row.contactName),
  column.text(operatorLabels.contactPhone, (row) => row.contactPhone),
  column.number({ zh: '充电站数量', en: 'Stations' }, (row) => row.stations),
  column.number(labels.pileCount, (row) => row.piles),
  column.number(labels.connectorCount, (row) => row.connectors),
  column.number(labels.totalRatedPower, (row) => row.ratedKw, 'kW'),
  column.number(
    operatorLabels.onlineRate,
    (row) => ifKnown(row.onlineRate, (rate) => (rate * 100).toFixed(1)),
    '%',
  ),
  column.kwh(operatorLabels.yesterdayEnergy, (row) => row.yesterdayKwh),
  column.time(labels.lastBill, (row) => row.lastBillAt),
  column.number(operatorLabels.unhandledAlarms, (row) => row.alarms),
]);

export const applicationSheet = sheetOf<Application>(
  { zh: '接入申请', en: 'Applications' },
  (column) => [
    column.text(labels.operatorId, (row) => row.operatorId),
    column.text(operatorLabels.companyName, (row) => row.name),
    column.code(labels.type, operatorType, (row) => row.type),
    column.text(operatorLabels.creditCode, (row) => row.creditCode),
    column.code(operatorLabels.linkMode, linkMode, (row) => row.linkMode),
    column.text(operatorLabels.contact, (row) => row.contact),
    column.text(operatorLabels.applicant, (row) => row.applicant),
    column.text(labels.phone, (row) => row.phone),
    column.code(operatorLabels.reviewStatus, operatorAuditStatus, (row) => row.auditStatus),
    column.text({ zh: '驳回原因', en: 'Reason for rejection' }, (row) => row.reason),
    column.time(operatorLabels.appliedAt, (row) => row.createdAt),
    column.time(labels.reviewedAt, (row) => row.reviewedAt),
  ],
);
