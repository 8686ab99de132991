import { type Alarm, alarmLabels } from '@evcs/contract/alarms';
import { labels } from '@evcs/contract/labels';
import { alarmKind, handleStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface AlarmTables {
  alarms: {
    id: Generated<number>;
    operatorId: string;
    kind: number;
    cause: Text;
    raisedAt: Date;
    endedAt: Date | null;
    status: Generated<number>;
    handledAt: Date | null;
    handledBy: string | null;
    note: string | null;
    webhook: Alarm['webhook'];
    webhookFailure: Text | null;
    webhookClaimedUntil: Date | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends AlarmTables {}
}

export const alarmTables: TablePolicies<AlarmTables> = {
  alarms: {
    label: { zh: '告警', en: 'Alarm' },
    readWith: 'audit:read',
    columns: {
      status: column.code(alarmLabels.status, handleStatus),
      operatorId: column.plain(labels.operator),
      endedAt: column.plain(alarmLabels.causeEnded),
      handledAt: column.plain(alarmLabels.handledAt),
      handledBy: column.plain(labels.handledBy),
      kind: column.code(alarmLabels.kind, alarmKind),
      cause: column.plain(labels.cause),
      note: column.plain(alarmLabels.note),
      id: column.plain(labels.id),
      raisedAt: column.plain(alarmLabels.raisedAt),
      webhook: column.plain(alarmLabels.webhook),
      webhookFailure: column.plain(alarmLabels.webhookFailure),
      webhookClaimedUntil: column.plain({ zh: '推送占用至', en: 'Being posted until' }),
    },
  },
};
