import { runHistoryDays } from '@evcs/contract/tasks';
import { jobStatus } from '@evcs/domain/enums';
import { dayMs } from '@evcs/domain/time';
import type { Job } from 'pg-boss';
import { type JobKind, jobKind, RunFailure } from '../../platform/jobs/job-kind.ts';
import {
  enqueuer,
  type JobQueue,
  type QueuedJob,
  sendOptionsOf,
} from '../../platform/jobs/queue.ts';
import { Refusal } from '../../platform/refusal.ts';
import { isLevelThree } from '../../platform/config.ts';
import type { Services } from '../../platform/services.ts';

const { deleted, scheduling } = jobStatus.code;
const maxErrorLength = 8000;
const noFailure = { error: null, errorZh: null, isPartial: false };

/** PostgreSQL stores no NUL, and a peer's words may hold one. */
const storable = (text: string): string => text.replaceAll('\0', '').slice(0, maxErrorLength);

function columnsOf(failure: unknown) {
  if (failure instanceof Refusal || failure instanceof RunFailure) {
    const isPartial = failure instanceof RunFailure && failure.isPartial;
    return { error: storable(failure.text.en), errorZh: storable(failure.text.zh), isPartial };
  }
  const message = (failure instanceof Error && failure.message) || String(failure);
  return { ...noFailure, error: storable(message) };
}

/**
 * A job for one operator is a part of each run that asked for it. Parts go by the queue's own key,
 * because a run that asks for a job that is already waiting shares that job.
 */
function partOf(kind: JobKind, data: QueuedJob['data']) {
  const { operatorId } = data;
  const { singletonKey: jobKey } = sendOptionsOf(kind, data);
  return typeof operatorId === 'string' && jobKey ? { operatorId, jobKey } : undefined;
}

/** What a run queues, such as a pull for each operator, goes into the same history. */
function queueOfRun(jobs: JobQueue, taskId: number, runId: number): JobQueue {
  const enqueue = enqueuer(jobs.boss, { id: taskId, trigger: 'spawned' });
  return {
    ...jobs,
    async enqueue(db, kind, data, options) {
      const part = partOf(kind, kind.data.parse(data));
      // The part is stored first, so that it is there however soon the job starts.
      if (part) {
        await db
          .insertInto('taskPartLog')
          .values({ runId, ...part })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      await enqueue(db, kind, data, options);
    },
  };
}

/** Does a job's work, and writes the attempt into its task's history and into the runs that wait for it. */
export async function recordRun(
  { db, jobs, now }: Services,
  kind: JobKind,
  {
    id: jobId,
    retryCount: jobRetryCount,
    data: { task, data },
  }: Pick<Job<QueuedJob>, 'id' | 'retryCount' | 'data'>,
  work: (jobs: JobQueue) => Promise<unknown>,
): Promise<unknown> {
  const startedAt = now();
  const expiresAt = new Date(startedAt.getTime() + kind.timeoutSeconds * 1000);
  const part = partOf(kind, data);
  let runId: number | undefined;
  let queue = jobs;

  if (task) {
    const { id: taskId, trigger } = task;
    const { status } = await db
      .selectFrom('tasks')
      .select('status')
      .where('id', '=', taskId)
      .executeTakeFirstOrThrow();
    // The task was paused or deleted while this job waited.
    if (trigger === 'schedule' && status !== scheduling) return undefined;
    if (trigger === 'manual' && status === deleted) return undefined;

    const run = await db
      .insertInto('taskRunLog')
      .values({
        taskId,
        trigger,
        operatorId: part?.operatorId,
        startedAt,
        expiresAt,
        jobId,
        jobRetryCount,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    runId = run.id;
    if (trigger !== 'spawned') queue = queueOfRun(jobs, taskId, runId);
  }

  const parts = part && db.updateTable('taskPartLog').where('jobKey', '=', part.jobKey);
  // A retry has the same id, so its result replaces that of the attempt before it.
  await parts
    ?.set({ jobId, jobRetryCount, expiresAt })
    .where((eb) => eb('jobId', 'is', null).or('jobId', '=', jobId))
    .execute();

  const began = performance.now();
  let failure: ReturnType<typeof columnsOf> | typeof noFailure = noFailure;
  try {
    const result = await work(queue);
    if (result instanceof RunFailure) failure = columnsOf(result);
    return result;
  } catch (thrown) {
    failure = columnsOf(thrown);
    throw thrown;
  } finally {
    const result = { durationMs: Math.round(performance.now() - began), ...failure };
    if (runId) await db.updateTable('taskRunLog').set(result).where('id', '=', runId).execute();
    await parts?.set(result).where('jobId', '=', jobId).execute();
  }
}

export const purgeRunsJob = jobKind({
  name: 'purge-task-runs',
  label: { zh: '清理过期的执行记录', en: 'Drop old task runs' },
  timeoutSeconds: 600,
  retries: 1,
  schedule: '50 3 * * *',
});

export async function purgeRuns({ db, config, now }: Services): Promise<void> {
  const keptDays = isLevelThree(config) ? config.EVCS_MESSAGE_DAYS : runHistoryDays;
  const oldest = new Date(now().getTime() - keptDays * dayMs);
  await db.deleteFrom('taskRunLog').where('startedAt', '<', oldest).execute();
}
