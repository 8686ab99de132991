import type { RunTrigger } from '@evcs/contract/tasks';
import { type Generated, type GeneratedAlways } from 'kysely';

interface AttemptResult {
  jobId: string | null;
  jobRetryCount: number | null;
  durationMs: number | null;
  error: string | null;
  errorZh: string | null;
  isPartial: Generated<boolean>;
}

export interface TaskTables {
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
