import { labels } from '@evcs/contract/labels';
import { type Pull, type PullKind, pullLabels, type PullState } from '@evcs/contract/pulls';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface PullTables {
  pulls: {
    operatorId: string;
    kind: PullKind;
    state: PullState;
    attemptedAt: Date | null;
    succeededAt: Date | null;
    storedAsOf: Date | null;
    count: number | null;
    cause: Text | null;
    /** The interface does not exist. `succeededAt` is then the last time that nothing was due, which keeps alarms off. */
    lacking: Pull['lacking'];
    /** For statistics: the operator refuses dates, and takes full times. */
    asksFullTimes: Generated<boolean>;
  };
  pulledStationTotals: {
    day: string;
    stationId: number;
    operatorId: string;
    energyWh: number | null;
    pulledAt: Date;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends PullTables {}
}

export const pullTables: TablePolicies<PullTables> = {
  pulls: {
    label: { zh: '数据同步', en: 'Pull' },
    readWith: 'audit:read',
    columns: {
      operatorId: column.plain(labels.operator),
      state: column.plain(labels.state),
      kind: column.plain(labels.kind),
      cause: column.plain(labels.failureCause),
      attemptedAt: column.plain(pullLabels.lastAttempt),
      succeededAt: column.plain(pullLabels.lastSuccessfulPull),
      storedAsOf: column.plain({ zh: '数据截至', en: 'Stored as of' }),
      asksFullTimes: column.plain({ zh: '按完整时间查询', en: 'Asks with full times' }),
      lacking: column.plain({ zh: '未提供该接口', en: 'Interface lacking' }),
      count: column.plain({ zh: '数量', en: 'Count' }),
    },
  },
  pulledStationTotals: 'unaudited',
};
