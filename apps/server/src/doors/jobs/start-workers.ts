import type { Job } from 'pg-boss';
import { installTasks } from '../../modules/tasks/install-tasks.ts';
import { recordRun } from '../../modules/tasks/record-run.ts';
import { RunFailure } from '../../modules/tasks/run-failure.ts';
import { type JobGroup, jobGroups } from '../../platform/jobs/job-kind.ts';
import { type QueuedJob, startBoss } from '../../platform/jobs/queue.ts';
import type { Services } from '../../platform/services.ts';
import type { Worker } from './worker.ts';

const concurrency: Record<JobGroup, number> = { regular: 3, interface: 8, import: 3 };
const stopTimeoutMs = 5000;

export async function runJob(
  services: Services,
  workers: readonly Worker[],
  job: Pick<Job<QueuedJob>, 'id' | 'data' | 'signal'>,
): Promise<void> {
  const { kind, data } = job.data;
  const worker = workers.find((each) => each.kind.name === kind);
  if (!worker) throw new Error(`No worker does the job ${kind}`);
  try {
    const result = await recordRun(services, worker.kind, job, (jobs) =>
      worker.run({ ...services, jobs, data, signal: job.signal }),
    );
    services.metrics.jobRuns.inc({
      kind,
      result: result instanceof RunFailure ? 'failed' : 'done',
    });
  } catch (error) {
    services.metrics.jobRuns.inc({ kind, result: 'failed' });
    services.log.warn({ kind, data, err: error }, 'a job failed');
    throw error;
  }
}

/** With several servers, each job and each scheduled run is taken by one of them. */
export async function startWorkers(
  services: Services,
  workers: readonly Worker[],
): Promise<AsyncDisposable> {
  await installTasks(
    services,
    workers.map(({ kind }) => kind),
  );
  const boss = await startBoss(services.jobs.connection, services.log);
  for (const group of jobGroups) {
    const options = { localConcurrency: concurrency[group], groupConcurrency: 1 };
    await boss.work<QueuedJob>(group, options, async (jobs) => {
      for (const job of jobs) await runJob(services, workers, job);
    });
  }
  return { [Symbol.asyncDispose]: () => boss.stop({ timeout: stopTimeoutMs }) };
}
