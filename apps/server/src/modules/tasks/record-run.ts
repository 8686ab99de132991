import { jobStatus } from '@evcs/domain/enums';
import type { Job } from 'pg-boss';
import type { JobKind } from '../../platform/jobs/job-kind.ts';
import { enqueuer, type JobQueue, type QueuedJob } from '../../platform/jobs/queue.ts';
import type { Services } from '../../platform/services.ts';

const { deleted, scheduling } = jobStatus.code;
const maxErrorLength = 8000;

/** PostgreSQL stores no NUL, and a peer's words may hold one. */
const causeOf = (error: unknown): string =>
  ((error instanceof Error && error.message) || String(error))
    .replaceAll('\0', '')
    .slice(0, maxErrorLength);

/** Does a job's work and, if the job is a task's, writes the attempt into that task's history. */
export async function recordRun(
  { db, jobs, now }: Services,
  kind: JobKind,
  job: Pick<Job<QueuedJob>, 'id' | 'retryCount' | 'data'>,
  work: (jobs: JobQueue) => Promise<unknown>,
): Promise<unknown> {
  const { task, data } = job.data;
  if (!task) return work(jobs);
  const { id: taskId, trigger } = task;
  const { status } = await db
    .selectFrom('tasks')
    .select('status')
    .where('id', '=', taskId)
    .executeTakeFirstOrThrow();
  // It was paused or deleted while this job waited.
  if (trigger === 'schedule' && status !== scheduling) return undefined;
  if (trigger === 'manual' && status === deleted) return undefined;

  const startedAt = now();
  const expiresAt = new Date(startedAt.getTime() + kind.timeoutSeconds * 1000);
  const operatorId = typeof data.operatorId === 'string' ? data.operatorId : null;
  const { id } = await db
    .insertInto('taskRunLog')
    .values({
      taskId,
      trigger,
      operatorId,
      startedAt,
      expiresAt,
      jobId: job.id,
      jobRetryCount: job.retryCount,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  // What a run queues, such as a pull for each operator, goes into the same history.
  const enqueue = enqueuer(jobs.boss, { id: taskId, trigger: 'spawned' });
  const began = performance.now();
  let error: string | null = null;
  try {
    return await work(trigger === 'spawned' ? jobs : { ...jobs, enqueue });
  } catch (thrown) {
    error = causeOf(thrown);
    throw thrown;
  } finally {
    const durationMs = Math.round(performance.now() - began);
    await db.updateTable('taskRunLog').set({ durationMs, error }).where('id', '=', id).execute();
  }
}
