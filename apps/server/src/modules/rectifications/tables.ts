import { labels } from '@evcs/contract/labels';
import {
  type NoticeConnector,
  type NoticeEvidence,
  type NoticeRules,
  rectificationLabels as names,
  type RepairCheck,
} from '@evcs/contract/rectifications';
import {
  type ExtensionState,
  type NoticeCause,
  noticeCauseLabels,
  type NoticeStatus,
  noticeStatusLabels,
  type NoticeStep,
  stepRules,
} from '@evcs/domain/rectifications';
import type { Text } from '@evcs/domain/text';
import type { ColumnType, Generated } from 'kysely';
import type { Placed } from '../../platform/db/conditions.ts';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface RectificationTables {
  rectifications: Placed & {
    id: Generated<number>;
    version: Generated<number>;
    number: string | null;
    status: Generated<NoticeStatus>;
    cause: NoticeCause;
    stationId: number | null;
    /** What an official typed is the same in both languages. */
    demand: Text;
    /** It is written as JSON text, because the driver would send a list as a PostgreSQL array. */
    connectors: ColumnType<NoticeConnector[], string, string>;
    evidence: NoticeEvidence;
    rules: NoticeRules;
    /** Connector-hours lost, weighted. It orders the drafts. */
    severity: number;
    relapseOf: number | null;
    draftedAt: Date;
    draftedBy: string | null;
    issuedAt: Date | null;
    issuer: string | null;
    dueOn: string | null;
    extension: ExtensionState | null;
    repliedAt: Date | null;
    endedAt: Date | null;
    repair: RepairCheck | null;
    escalation: Generated<number>;
  };
  rectificationEvents: {
    id: Generated<number>;
    rectificationId: number;
    step: NoticeStep;
    at: Date;
    takenBy: string;
    text: string | null;
    dueOn: string | null;
  };
  rectificationNumbers: { year: number; last: number };
  rectificationDrafting: {
    isOnly: Generated<boolean>;
    askedAt: Date | null;
    finishedAt: Date | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends RectificationTables {}
}

export const rectificationTables: TablePolicies<RectificationTables> = {
  rectifications: {
    label: names.notices,
    readWith: 'rectification:read',
    columns: {
      number: column.plain(names.number),
      status: column.word(labels.status, noticeStatusLabels),
      cause: column.word(names.cause, noticeCauseLabels),
      operatorId: column.plain(labels.operator),
      stationId: column.reference(labels.station, 'stations'),
      cityCode: column.region(labels.city),
      countyCode: column.region(labels.county),
      demand: column.plain(names.demand),
      dueOn: column.plain(names.dueOn),
      extension: column.word(
        { zh: '延期', en: 'Extension' },
        {
          asked: names.extension,
          granted: stepRules.grantExtension,
          refused: stepRules.refuseExtension,
        },
      ),
      connectors: column.plain(labels.connectors),
      evidence: column.plain(names.evidence),
      rules: column.plain({ zh: '适用规则', en: 'Rules applied' }),
      severity: column.plain({ zh: '严重程度', en: 'Severity' }),
      relapseOf: column.reference(names.relapseOf, 'rectifications', { name: 'number' }),
      draftedAt: column.plain(names.draftedAt),
      draftedBy: column.plain({ zh: '起草人', en: 'Drafted by' }),
      issuedAt: column.plain(names.issuedAt),
      issuer: column.plain({ zh: '下发单位', en: 'Issuing department' }),
      repliedAt: column.plain(names.repliedAt),
      endedAt: column.plain(names.endedAt),
      repair: column.plain(names.repair),
      escalation: column.plain({ zh: '逾期上报级别', en: 'Level of escalation' }),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  // This table is itself a trail, whose rows are never changed.
  rectificationEvents: 'unaudited',
  rectificationNumbers: 'unaudited',
  rectificationDrafting: 'unaudited',
};
