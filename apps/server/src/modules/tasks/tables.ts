import { labels } from '@evcs/contract/labels';
import { type RunTrigger, taskLabels } from '@evcs/contract/tasks';
import { jobStatus } from '@evcs/domain/enums';
import type { Generated, GeneratedAlways } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface AttemptResult {
  jobId: string | null;
  jobRetryCount: number | null;
  durationMs: number | null;
  error: string | null;
  errorZh: string | null;
  isPartial: Generated<boolean>;
}

interface TaskTables {
  tasks: {
    id: Generated<number>;
    version: GeneratedAlways<number>;
    kind: string;
    name: string | null;
    operatorId: string | null;
    schedule: string;
    status: number;
    builtIn: Generated<boolean>;
  };
  taskRunLog: AttemptResult & {
    id: Generated<number>;
    taskId: number;
    trigger: RunTrigger;
    operatorId: string | null;
    startedAt: Date;
    expiresAt: Date;
  };
  taskPartLog: AttemptResult & {
    runId: number;
    jobKey: string;
    operatorId: string;
    expiresAt: Date | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends TaskTables {}
}

export const taskTables: TablePolicies<TaskTables> = {
  tasks: {
    label: { zh: '定时任务', en: 'Scheduled task' },
    nameOf: (task, { jobs, language }) =>
      task.name ?? jobs.find(({ name }) => name === task.kind)?.label[language],
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      schedule: column.plain(taskLabels.schedule),
      builtIn: column.plain({ zh: '内置', en: 'Built in' }),
      status: column.code(labels.status, jobStatus),
      operatorId: column.plain(labels.operator),
      kind: column.plain(taskLabels.kind),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  taskRunLog: 'unaudited',
  taskPartLog: 'unaudited',
};
