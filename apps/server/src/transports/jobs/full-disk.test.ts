import { once } from 'node:events';
import { listNotices } from '@evcs/contract/notices';
import { listOrders } from '@evcs/contract/orders';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { apiRoutes } from '../../modules.ts';
import { importLocalFile } from '../../modules/imports/run/import-file.ts';
import { warnOfDiskSpace } from '../../modules/notices/disk-notices.ts';
import { DiskFull, DiskSpace, megabyte } from '../../platform/db/disk-space.ts';
import { jobKind, worker } from '../../platform/jobs/job-kind.ts';
import { sampleFile } from '../../platform/sheets/sample-files.ts';
import { operatorId } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { isServedTo } from '../http/route.ts';
import { startWorkers } from './start-workers.ts';

async function startScene() {
  let freeMegabytes = 5000;
  const disk = new DiskSpace(() => freeMegabytes * megabyte);
  const platform = await startPlatform({ disk });
  return {
    ...platform,
    leave(megabytes: number) {
      freeMegabytes = megabytes;
      return disk.measure();
    },
    async [Symbol.asyncDispose]() {
      using _disk = disk;
      await platform[Symbol.asyncDispose]();
    },
  };
}

test('staff are warned early and once, and only signing in and reading go on when it is full', async () => {
  await using scene = await startScene();
  const admin = await scene.signedIn('admin');
  {
    await using _warnings = warnOfDiskSpace(scene);
    const states = [900, 2000, 900, 99, 110, 120, 99].map((free) => scene.leave(free));
    expect(states).toEqual(['low', 'ok', 'low', 'full', 'full', 'low', 'full']);
  }
  expect((await admin.call(listNotices, {})).list).toMatchObject([
    { notice: expect.stringContaining('99 MB') },
    { notice: expect.stringContaining('900 MB') },
  ]);

  const app = await scene.server('operations');
  const notRefused = [];
  for (const { endpoint } of apiRoutes) {
    const { method, path } = endpoint;
    if (method === 'GET' || !isServedTo('operations', endpoint)) continue;
    const answer = await app.inject({ method, url: `/api${path.replaceAll(/\{\w+\}/g, '1')}` });
    if (answer.statusCode !== 503 || !answer.body.includes('磁盘空间不足')) notRefused.push(path);
  }
  expect(notRefused.toSorted()).toEqual([
    '/captcha',
    '/comm/user/login',
    '/comm/user/loginOut',
    '/socialLogin',
    '/socialLogin/start',
  ]);
  const body = '{"status":"disk full"}';
  expect(await app.inject('/healthz')).toMatchObject({ statusCode: 503, body });
  expect(await app.inject('/readyz')).toMatchObject({ statusCode: 200, body });
});

test('a running job is stopped, and a waiting one keeps its attempt until there is room', async () => {
  await using scene = await startScene();
  const kind = jobKind({
    name: 'write',
    label: { zh: '写入', en: 'Write' },
    group: 'regular',
    data: z.object({ isLong: z.boolean() }),
    timeoutSeconds: 600,
    retries: 0,
  });
  const events: unknown[] = [];
  await scene.jobs.enqueue(scene.db, kind, { isLong: true });
  await using _workers = await startWorkers(scene, [
    worker(kind, async ({ data, signal }) => {
      events.push(data.isLong ? 'long' : 'short');
      if (data.isLong) await once(signal, 'abort').then(() => events.push(signal.reason));
    }),
  ]);
  await vi.waitFor(() => expect(events).toEqual(['long']), 60_000);
  scene.leave(15);
  await scene.jobs.enqueue(scene.db, kind, { isLong: false });
  // Longer than the two seconds between a worker's polls.
  await new Promise((resolve) => setTimeout(resolve, 2500));
  expect(events).toEqual(['long', expect.any(DiskFull)]);
  scene.leave(5000);
  await vi.waitFor(() => expect(events.at(-1)).toBe('short'), 60_000);
});

test('an import stops between batches when the disk fills, and is completed later', async () => {
  await using scene = await startScene();
  await scene.addOperator(operatorId);
  const admin = await scene.signedIn('admin');
  const rows = Array.from({ length: 2010 }, (_, n) => `A${n},2026-06-01 08:00,2026-06-01 09:00,1`);
  const path = sampleFile(['订单号,开始时间,结束时间,充电量', ...rows].join('\n'));
  const filling = importLocalFile(scene, 'orders', {
    path,
    operatorId,
    onProgress({ phase }) {
      if (phase === 'storing') scene.leave(15);
    },
  });
  await expect(filling).rejects.toThrow(DiskFull);
  expect((await admin.call(listOrders, {})).total).toBeLessThan(2010);
  scene.leave(5000);
  await importLocalFile(scene, 'orders', { path, operatorId });
  expect((await admin.call(listOrders, {})).total).toBe(2010);
});
