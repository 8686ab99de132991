import type { PullKind, PullState } from '@evcs/contract/pulls';
import type { Text } from '@evcs/domain/text';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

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

const { operatorId } = commonColumns;

export const pullTables: TablePolicies<PullTables> = {
  pulls: {
    label: { zh: '数据同步', en: 'Pull' },
    readWith: 'audit:read',
    columns: {
      operatorId,
      state: column.plain({ zh: '处理状态', en: 'State' }),
      kind: column.plain({ zh: '类别', en: 'Kind' }),
      cause: column.plain({ zh: '失败原因', en: 'Cause' }),
      attemptedAt: column.plain({ zh: '最近尝试', en: 'Last attempt' }),
      succeededAt: column.plain({ zh: '最近成功', en: 'Last success' }),
      storedAsOf: column.plain({ zh: '数据截至', en: 'Stored as of' }),
      count: column.plain({ zh: '数量', en: 'Count' }),
    },
  },
  pulledStationTotals: 'unaudited',
};
