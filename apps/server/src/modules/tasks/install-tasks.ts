import { jobStatus } from '@evcs/domain/enums';
import { sql } from 'kysely';
import { insertMany } from '../../platform/db/bulk.ts';
import { transact } from '../../platform/db/transact.ts';
import type { JobKind } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';
import { taskKindsOf } from './kinds.ts';
import { applySchedule } from './task-jobs.ts';

const { notStarted, scheduling } = jobStatus.code;

/** Adds the built-in tasks that have never existed, and leaves all other tasks as they are. */
export const installTasks = ({ db, jobs }: Services, known: readonly JobKind[]): Promise<void> =>
  transact(db, async (tx) => {
    // The lock is needed because another server may be starting, or an administrator may be saving a task.
    await sql`lock table tasks in exclusive mode`.execute(tx);
    const installed = await tx
      .selectFrom('tasks')
      .select('kind')
      .where('builtIn', '=', true)
      .execute();
    const missing = known.flatMap(({ name, schedule, optIn }) =>
      schedule && !installed.some(({ kind }) => kind === name)
        ? { kind: name, schedule, status: optIn ? notStarted : scheduling, builtIn: true }
        : [],
    );
    await insertMany(tx, 'tasks', missing);

    // A new release may have changed a kind's time-out or retries, or dropped the kind.
    const scheduler = { tx, boss: jobs.boss, kinds: taskKindsOf(known) };
    const live = await tx
      .selectFrom('tasks')
      .selectAll()
      .where('status', '=', scheduling)
      .execute();
    for (const task of live) await applySchedule(scheduler, task);
  });
