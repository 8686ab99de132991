import { type AuditEvidence, auditFindingLabels } from '@evcs/contract/audit-findings';
import { labels } from '@evcs/contract/labels';
import {
  type AuditEvent,
  type AuditRule,
  auditRuleLabels,
  type AuditStatus,
  auditStatusLabels,
} from '@evcs/domain/audit-findings';
import type { Generated } from 'kysely';
import type { Placed } from '../../platform/db/conditions.ts';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface DataAuditTables {
  auditFindings: Placed & {
    id: Generated<number>;
    version: Generated<number>;
    rule: AuditRule;
    stationId: number;
    month: string;
    status: AuditStatus;
    evidence: AuditEvidence;
    evidenceMarks: string[];
    twinId: number | null;
    orders: number;
    energyWh: number | null;
    ordersDigest: string;
    latestOrders: number | null;
    latestEnergyWh: number | null;
    noticeId: number | null;
    foundAt: Date;
    isAnnounced: Generated<boolean>;
  };
  auditFindingOrders: {
    findingId: number;
    orderId: number;
    orderNo: string;
    connectorCode: string | null;
    startedAt: Date;
    endedAt: Date;
    energyWh: number | null;
    totalFen: number | null;
  };
  auditFindingLog: {
    id: Generated<number>;
    findingId: number;
    at: Date;
    event: AuditEvent;
    actor: string | null;
    reason: string | null;
    orders: number;
    energyWh: number | null;
  };
  auditedMonths: { stationId: number; month: string; fingerprint: string; rules: string };
  dataAuditProgress: {
    id: Generated<boolean>;
    runningSince: Date | null;
    lastStartedAt: Date | null;
    lastFinishedAt: Date | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends DataAuditTables {}
}

export const dataAuditTables: TablePolicies<DataAuditTables> = {
  auditFindings: {
    label: auditFindingLabels.finding,
    readWith: 'audit:read',
    columns: {
      status: column.word(labels.status, auditStatusLabels),
      rule: column.word(auditFindingLabels.rule, auditRuleLabels),
      stationId: column.reference(labels.station, 'stations'),
      month: column.plain(labels.month),
      operatorId: column.plain(labels.operator),
      cityCode: column.region(labels.city),
      countyCode: column.region(labels.county),
      orders: column.plain(auditFindingLabels.orders),
      energyWh: column.plain(auditFindingLabels.energy, 'Wh'),
      latestOrders: column.plain(auditFindingLabels.latestOrders),
      latestEnergyWh: column.plain(auditFindingLabels.latestEnergy, 'Wh'),
      noticeId: column.plain(auditFindingLabels.notice),
      evidence: column.plain({ zh: '证据', en: 'Evidence' }),
      evidenceMarks: column.plain({ zh: '证据清单', en: 'Pieces of evidence' }),
      twinId: column.plain({ zh: '先申报的充电站', en: 'Earlier listing' }),
      ordersDigest: column.plain({ zh: '订单摘要', en: "Orders' digest" }),
      foundAt: column.plain(auditFindingLabels.foundAt),
      isAnnounced: column.plain({ zh: '已通知监管人员', en: 'Supervisors were told' }),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  auditFindingOrders: 'unaudited',
  auditFindingLog: 'unaudited',
  auditedMonths: 'unaudited',
  dataAuditProgress: 'unaudited',
};
