import { sql } from 'kysely';
import { registry } from '../modules.ts';
import { heartbeat } from '../platform/jobs/heartbeat.ts';
import { jobGroups } from '../platform/jobs/job-kind.ts';
import type { QueuedJob } from '../platform/jobs/queue.ts';
import type { Services } from '../platform/services.ts';
import { runJob } from '../transports/jobs/start-workers.ts';

/** In place of waiting until the running jobs' heartbeats are missed, and the next check is due. */
export async function missHeartbeats({ db }: Services): Promise<void> {
  const silence = `${heartbeat.deadAfterSeconds + 1} seconds`;
  await sql`update pgboss.job set heartbeat_on = heartbeat_on - ${silence}::interval`.execute(db);
  await sql`update pgboss.queue set monitor_on = null, monitor_claim_on = null`.execute(db);
}

export async function runJobs(services: Services): Promise<void> {
  const { boss } = services.jobs;
  for (const group of jobGroups) {
    const [job] = await boss.fetch<QueuedJob>(group, { ignoreStartAfter: true });
    if (!job) continue;
    await runJob(services, registry.workers, {
      ...job,
      signal: new AbortController().signal,
    }).finally(() => boss.complete(group, job.id));
    return runJobs(services);
  }
}
