import { workers } from '../doors/jobs/index.ts';
import { runJob } from '../doors/jobs/start-workers.ts';
import { jobGroups } from '../platform/jobs/job-kind.ts';
import type { QueuedJob } from '../platform/jobs/queue.ts';
import type { Services } from '../platform/services.ts';

export async function runJobs(services: Services): Promise<void> {
  const { boss } = services.jobs;
  for (const group of jobGroups) {
    const [job] = await boss.fetch<QueuedJob>(group, { ignoreStartAfter: true });
    if (!job) continue;
    await runJob(services, workers, {
      id: job.id,
      data: job.data,
      signal: new AbortController().signal,
    }).finally(() => boss.complete(group, job.id));
    return runJobs(services);
  }
}
