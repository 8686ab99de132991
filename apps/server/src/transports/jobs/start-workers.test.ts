import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { tidyEmbeddedJob } from '../../platform/db/embedded/tidy-embedded.ts';
import { rehearse, transact } from '../../platform/db/transact.ts';
import { jobKind, worker } from '../../platform/jobs/job-kind.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { startWorkers } from './start-workers.ts';

const call = jobKind({
  name: 'call',
  label: { zh: '调用', en: 'Call' },
  group: 'interface',
  data: z.object({ operatorId: z.string(), page: z.int() }),
  timeoutSeconds: 60,
  retries: 0,
});

test('a job exists once and only if its transaction commits, and a slow operator delays no other', async () => {
  await using platform = await startPlatform();
  const { db, jobs } = platform;
  await transact(db, async (tx) => {
    for (let page = 0; page < 10; page++)
      await jobs.enqueue(tx, call, { operatorId: 'slow', page });
  });
  await rehearse(db, (tx) => jobs.enqueue(tx, call, { operatorId: 'undone', page: 1 }));
  await jobs.enqueue(db, call, { operatorId: 'quick', page: 1 });
  await jobs.enqueue(db, call, { operatorId: 'quick', page: 1 });

  const done: string[] = [];
  const slowness = Promise.withResolvers<void>();
  await using _workers = await startWorkers(platform, [
    worker(call, async ({ data }) => {
      if (data.operatorId === 'slow') await slowness.promise;
      done.push(data.operatorId);
    }),
  ]);
  await vi.waitFor(() => expect(done).toEqual(['quick']), 60_000);
  expect(await jobs.boss.findJobs('interface')).toHaveLength(11);
  slowness.resolve();
});

test('tidying the embedded database runs as a job', async () => {
  await using platform = await startPlatform();
  await platform.jobs.enqueue(platform.db, tidyEmbeddedJob, {});
  await platform.runJobs();
  expect(await platform.jobs.boss.findJobs('regular')).toMatchObject([{ state: 'completed' }]);
});
