import type { RunTrigger } from '@evcs/contract/tasks';
import type { Generated } from 'kysely';

export interface TaskTables {
  tasks: {
    id: Generated<number>;
    kind: string;
    name: string | null;
    operatorId: string | null;
    schedule: string;
    status: number;
    builtIn: Generated<boolean>;
  };
  taskRunLog: {
    id: Generated<number>;
    taskId: number;
    trigger: RunTrigger;
    operatorId: string | null;
    startedAt: Date;
    expiresAt: Date;
    jobId: string | null;
    jobRetryCount: number | null;
    durationMs: number | null;
    error: string | null;
  };
}
