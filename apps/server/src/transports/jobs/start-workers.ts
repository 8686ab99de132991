import pLimit from 'p-limit';
import type { Job } from 'pg-boss';
import { installTasks, recordRun } from '../../modules/tasks/index.ts';
import { isUnavailable } from '../../platform/db/unavailable.ts';
import { heartbeat, recoverJobs } from '../../platform/jobs/heartbeat.ts';
import { type JobGroup, jobGroups, RunFailure, type Worker } from '../../platform/jobs/job-kind.ts';
import { type QueuedJob, startBoss } from '../../platform/jobs/queue.ts';
import type { Services } from '../../platform/services.ts';

const concurrency: Record<JobGroup, number> = { regular: 3, interface: 8, import: 3 };
const stopTimeoutMs = 5000;

export async function runJob(
  services: Services,
  workers: readonly Worker[],
  job: Pick<Job<QueuedJob>, 'id' | 'retryCount' | 'data' | 'signal'>,
): Promise<void> {
  const { kind, data } = job.data;
  const worker = workers.find((each) => each.kind.name === kind);
  if (!worker) throw new Error(`No worker does the job ${kind}`);
  try {
    const result = await recordRun(services, worker.kind, job, (jobs) => {
      services.disk.requireRoom();
      const signal = AbortSignal.any([job.signal, services.disk.untilFull()]);
      return worker.run({ ...services, jobs, data, signal });
    });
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
  const { db, disk, log } = services;
  await using started = new AsyncDisposableStack();
  const boss = await startBoss(services.jobs.connection, log);
  started.defer(() => boss.stop({ timeout: stopTimeoutMs }));

  let isWorking = false;
  /** While the disk is full no job is taken, so that none uses up its attempts. */
  async function workIfRoom(): Promise<void> {
    const hasRoom = disk.measure() !== 'full';
    if (hasRoom === isWorking) return;
    for (const group of jobGroups) {
      await boss.offWork(group, { wait: false });
      if (!hasRoom) continue;
      const options = {
        localConcurrency: concurrency[group],
        groupConcurrency: 1,
        heartbeatRefreshSeconds: heartbeat.everySeconds,
      };
      await boss.work<QueuedJob>(group, options, async (jobs) => {
        for (const job of jobs) await runJob(services, workers, job);
      });
    }
    isWorking = hasRoom;
  }
  await workIfRoom();

  const oneAtATime = pLimit(1);
  const lookAfterJobs = (): void =>
    void oneAtATime(async () => {
      await workIfRoom();
      if (isWorking) await recoverJobs(db, boss);
    }).catch((err: unknown) =>
      log[isUnavailable(err) ? 'debug' : 'error']({ err }, 'the check for dead jobs failed'),
    );
  const timer = setInterval(lookAfterJobs, heartbeat.checkEverySeconds * 1000);
  disk.on('change', lookAfterJobs);
  started.defer(async () => {
    clearInterval(timer);
    disk.off('change', lookAfterJobs);
    await oneAtATime(() => undefined);
  });
  lookAfterJobs();
  return started.move();
}
