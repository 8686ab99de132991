import type { RunTrigger } from '@evcs/contract/tasks';
import { type ConstructorOptions, fromKysely, PgBoss, type SendOptions } from 'pg-boss';
import type { Logger } from 'pino';
import type * as z from 'zod';
import type { Db } from '../db/db.ts';
import { isUnavailable } from '../db/unavailable.ts';
import { heartbeat } from './heartbeat.ts';
import { jobGroups, type JobKind } from './job-kind.ts';

export interface QueuedJob {
  kind: string;
  data: Record<string, unknown>;
  /** The scheduled task whose history records this run. */
  task?: { id: number; trigger: RunTrigger };
}

export interface JobQueue {
  /**
   * Given a transaction, the job exists only if that commits. While the same job is already waiting,
   * this adds nothing.
   */
  enqueue: <Data extends z.ZodObject>(
    db: Db,
    kind: JobKind<Data>,
    data: z.input<Data>,
    options?: { afterSeconds?: number },
  ) => Promise<void>;
  /** How a server's workers reach the same queue. */
  connection: ConstructorOptions;
  boss: PgBoss;
}

const keptSeconds = 7 * 86_400;

export const sendOptionsOf = (
  { name, timeoutSeconds, retries }: JobKind,
  data: QueuedJob['data'],
): SendOptions => ({
  singletonKey: `${name} ${JSON.stringify(data)}`,
  group: { id: typeof data.operatorId === 'string' ? data.operatorId : name },
  expireInSeconds: timeoutSeconds,
  heartbeatSeconds: heartbeat.deadAfterSeconds,
  retryLimit: retries,
  retryDelay: 30,
  retryBackoff: true,
});

export async function startBoss(options: ConstructorOptions, log: Logger): Promise<PgBoss> {
  // pg-boss skips a check for dead jobs that comes sooner than this after the last, by default a minute.
  const monitorIntervalSeconds = heartbeat.checkEverySeconds / 2;
  const boss = new PgBoss({ ...options, monitorIntervalSeconds });
  // While the database is away, each worker fails every few seconds.
  boss.on('error', (err) =>
    log[isUnavailable(err) ? 'debug' : 'error']({ err }, 'the job queue failed'),
  );
  return boss.start();
}

/** Opens the queue for adding jobs, which any command may do. Only a server runs them. */
export async function openQueue(connection: ConstructorOptions, log: Logger): Promise<JobQueue> {
  const boss = await startBoss({ ...connection, supervise: false, schedule: false }, log);
  for (const group of jobGroups) {
    await boss.createQueue(group, { policy: 'short', deleteAfterSeconds: keptSeconds });
    // Fills pg-boss's cache now: inside a transaction, the embedded database would hang on the lookup.
    await boss.findJobs(group, { key: '' });
  }
  return { connection, boss, enqueue: enqueuer(boss) };
}

export const enqueuer =
  (boss: PgBoss, task?: QueuedJob['task']): JobQueue['enqueue'] =>
  async (db, kind, input, { afterSeconds } = {}) => {
    const job: QueuedJob = { kind: kind.name, data: kind.data.parse(input), task };
    await boss.send(kind.group, job, {
      ...sendOptionsOf(kind, job.data),
      startAfter: afterSeconds,
      db: fromKysely(db),
    });
  };
