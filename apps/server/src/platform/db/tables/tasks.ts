import type { RunTrigger } from '@evcs/contract/tasks';
import { type Generated, type GeneratedAlways } from 'kysely';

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
  taskRunLog: {
    id: Generated<number>;
    taskId: number;
    trigger: RunTrigger;
    operatorId: string | null;
    startedAt: Date;
    expiresAt: Date;
    durationMs: number | null;
    error: string | null;
  };
}
