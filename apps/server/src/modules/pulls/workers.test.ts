import { pullNow } from '@evcs/contract/pulls';
import { listTaskRuns, listTasks, runTask } from '@evcs/contract/tasks';
import { expect, test } from 'vitest';
import { registry } from '../../modules.ts';
import { RunFailure, worker } from '../../platform/jobs/job-kind.ts';
import type { QueuedJob } from '../../platform/jobs/queue.ts';
import { openFeed } from '../../testing/feed.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { runJob } from '../../transports/jobs/start-workers.ts';
import { pullStatusesJob } from '../links/pull-jobs.ts';
import { installTasks } from '../tasks/install-tasks.ts';

test("a run for every operator has the outcome of their pulls, with causes in the reader's language", async () => {
  await using platform = await startPlatform({ env: { EVCS_PRIVATE_PEERS: 'loopback' } });
  await using feed = await openFeed(platform);
  await installTasks(platform, [pullStatusesJob]);
  const admin = await platform.signedIn('admin');
  const task = async () => (await admin.call(listTasks, {})).items[0]!;
  const { id } = await task();
  async function takeJob() {
    const [job] = await platform.jobs.boss.fetch<QueuedJob>('interface');
    await platform.jobs.boss.complete('interface', job!.id);
    return { ...job!, signal: new AbortController().signal };
  }

  await platform.addOperator('MA0000002', 'Unlinked');
  await admin.call(runTask, { id });
  await runJob(platform, registry.workers, await takeJob());
  expect(await task()).toMatchObject({ lastOutcome: 'running', lastError: null });
  const pull = await takeJob();
  await runJob(platform, registry.workers, pull);
  const lastError = "Unlinked: The operator's URL has not been given";
  expect(await task()).toMatchObject({ lastOutcome: 'failed', lastError, recentFailures: 1 });
  const app = await platform.server('operations');
  const inChinese = await app.inject({
    url: '/api/task-runs?outcome=failed',
    headers: { token: admin.token, 'accept-language': 'zh' },
  });
  expect(inChinese.json().data.items).toMatchObject([
    { trigger: 'spawned', error: '尚未填写运营商的接口地址' },
    { trigger: 'manual', error: 'Unlinked：尚未填写运营商的接口地址' },
  ]);

  // The result of a retry replaces that of the attempt before it.
  const retry = (result?: RunFailure) =>
    runJob(platform, [worker(pullStatusesJob, async () => result)], pull);
  await retry(new RunFailure({ zh: '不全', en: 'Incomplete' }, { isPartial: true }));
  expect(await task()).toMatchObject({ lastOutcome: 'partlyFailed' });
  await retry();
  expect(await task()).toMatchObject({ lastOutcome: 'succeeded', lastError: null });

  // The good operator's pull is already waiting, so the run shares it and queues no second one.
  const good = await feed.link('MA0000001');
  await good.pushStations();
  await admin.call(runTask, { id });
  const run = await takeJob();
  await admin.call(pullNow, { id: 'MA0000001', kind: 'statuses' });
  await runJob(platform, registry.workers, run);
  await platform.runJobs();
  expect(await task()).toMatchObject({ lastOutcome: 'partlyFailed', lastError });
  expect((await admin.call(listTaskRuns, { q: '接口地址' })).items).toHaveLength(2);
});
