import type { RunTrigger } from '@evcs/contract/tasks';
import { jobStatus } from '@evcs/domain/enums';
import { fromKysely, type PgBoss } from 'pg-boss';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { jobGroups, type JobKind } from '../../platform/jobs/job-kind.ts';
import { type QueuedJob, sendOptionsOf } from '../../platform/jobs/queue.ts';
import type { TaskKinds } from './kinds.ts';
import { timeZone } from './schedule.ts';

export interface Scheduler {
  tx: Tx;
  boss: PgBoss;
  kinds: TaskKinds;
}

export function jobOf(
  tx: Tx,
  { id, operatorId }: Row<'tasks'>,
  kind: JobKind,
  trigger: RunTrigger,
) {
  const data = operatorId ? { operatorId } : {};
  const job: QueuedJob = { kind: kind.name, data, task: { id, trigger } };
  const singletonKey = `task ${id} ${trigger}`;
  return { job, options: { ...sendOptionsOf(kind, data), singletonKey, db: fromKysely(tx) } };
}

/** Makes pg-boss's schedule agree with the task, in the transaction that holds the task's row. */
export async function applySchedule({ tx, boss, kinds }: Scheduler, task: Row<'tasks'>) {
  const key = `task-${task.id}`;
  const kind = kinds.get(task.kind);
  for (const group of jobGroups) {
    if (kind?.group === group && task.status === jobStatus.code.scheduling) {
      const { job, options } = jobOf(tx, task, kind, 'schedule');
      await boss.schedule(group, task.schedule, job, { ...options, key, tz: timeZone });
    } else {
      await boss.unschedule(group, key, { db: fromKysely(tx) });
    }
  }
}
