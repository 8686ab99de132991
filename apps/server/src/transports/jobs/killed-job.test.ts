import { listTaskRuns, listTasks, runTask } from '@evcs/contract/tasks';
import { sql } from 'kysely';
import { assert, expect, test, vi } from 'vitest';
import { registry } from '../../modules.ts';
import { pullStationsJob, pullStatusesJob } from '../../modules/links/pull-jobs.ts';
import { installTasks } from '../../modules/tasks/install-tasks.ts';
import { purgeRunsJob } from '../../modules/tasks/record-run.ts';
import { heartbeat, recoverJobs } from '../../platform/jobs/heartbeat.ts';
import { worker } from '../../platform/jobs/job-kind.ts';
import { type QueuedJob, sendOptionsOf } from '../../platform/jobs/queue.ts';
import { operatorId } from '../../testing/examples.ts';
import { missHeartbeats } from '../../testing/run-jobs.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { runJob, startWorkers } from './start-workers.ts';

// A job that is fetched and never finished is all that kill -9 leaves in the database.

test('every kind of job has the heartbeat, and the limits add up to less than two minutes', () => {
  const seconds = registry.workers.map(({ kind }) => sendOptionsOf(kind, {}).heartbeatSeconds);
  expect(new Set(seconds)).toEqual(new Set([heartbeat.deadAfterSeconds]));
  expect(heartbeat.deadAfterSeconds + 2 * heartbeat.checkEverySeconds).toBeLessThan(120);
});

test("a killed pull runs again without a wait, and frees its operator's other pulls", async () => {
  await using platform = await startPlatform();
  const { db, jobs } = platform;
  await jobs.enqueue(db, pullStationsJob, { operatorId });
  expect(await jobs.boss.fetch('interface')).toHaveLength(1);
  // As release 3.2.0 queued it, and so late an attempt that a failure would wait for minutes.
  await sql`update pgboss.job set heartbeat_seconds = null, retry_count = 2`.execute(db);
  await jobs.enqueue(db, pullStatusesJob, { operatorId });
  await recoverJobs(db, jobs.boss);
  expect(await jobs.boss.fetch('interface', { groupConcurrency: 1 })).toEqual([]);

  await missHeartbeats(platform);
  const done = new Set<string>();
  await using _workers = await startWorkers(
    platform,
    [pullStationsJob, pullStatusesJob].map((kind) =>
      worker(kind, async ({ data }) => data.operatorId && done.add(kind.name)),
    ),
  );
  await vi.waitFor(() => expect(done).toEqual(new Set(['pull-stations', 'pull-statuses'])), 60_000);
});

test("a killed run shows as interrupted in its task's history, long before its time limit", async () => {
  await using platform = await startPlatform();
  const { db, jobs } = platform;
  await installTasks(platform, [purgeRunsJob]);
  const admin = await platform.signedIn('admin');
  const [task] = (await admin.call(listTasks, {})).items;
  assert(task);
  await admin.call(runTask, { id: task.id });
  const outcomes = async () =>
    (await admin.call(listTaskRuns, { task: task.id })).items.map(({ outcome }) => outcome);

  const [job] = await jobs.boss.fetch<QueuedJob>('regular');
  assert(job);
  const neverEnding = worker(purgeRunsJob, () => new Promise(() => undefined));
  void runJob(platform, [neverEnding], { ...job, signal: new AbortController().signal });
  await expect.poll(outcomes, { timeout: 60_000 }).toEqual(['running']);

  await missHeartbeats(platform);
  await recoverJobs(db, jobs.boss);
  expect(await outcomes()).toEqual(['interrupted']);
  await platform.runJobs();
  expect((await outcomes()).toSorted()).toEqual(['interrupted', 'succeeded']);
});
