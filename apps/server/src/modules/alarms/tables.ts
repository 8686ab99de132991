import type { Alarm } from '@evcs/contract/alarms';
import { alarmKind, handleStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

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
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends AlarmTables {}
}

const { id, operatorId } = commonColumns;

export const alarmTables: TablePolicies<AlarmTables> = {
  alarms: {
    label: { zh: '告警', en: 'Alarm' },
    readWith: 'audit:read',
    columns: {
      status: column.code({ zh: '状态', en: 'Status' }, handleStatus),
      operatorId,
      endedAt: column.plain({ zh: '结束时间', en: 'End time' }),
      handledAt: column.plain({ zh: '处理时间', en: 'Handled' }),
      handledBy: column.plain({ zh: '处理人', en: 'Handled by' }),
      kind: column.code({ zh: '类别', en: 'Kind' }, alarmKind),
      cause: column.plain({ zh: '失败原因', en: 'Cause' }),
      note: column.plain({ zh: '备注', en: 'Note' }),
      id,
      raisedAt: column.plain({ zh: '告警时间', en: 'Raised' }),
      webhook: column.plain({ zh: '推送状态', en: 'Webhook' }),
      webhookFailure: column.plain({ zh: '推送失败原因', en: 'Webhook failure' }),
    },
  },
};
