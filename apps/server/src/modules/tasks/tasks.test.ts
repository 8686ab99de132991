import {
  addTask,
  deleteTask,
  editTask,
  listTaskRuns,
  listTasks,
  pauseTask,
  previewSchedule,
  runTask,
  startTask,
} from '@evcs/contract/tasks';
import { jobStatus } from '@evcs/domain/enums';
import { sql } from 'kysely';
import { assert, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { registry } from '../../modules.ts';
import { jobKind, worker } from '../../platform/jobs/job-kind.ts';
import { aBill, aStation } from '../../testing/examples.ts';
import { onPostgres, startPlatform } from '../../testing/test-platform.ts';
import { startWorkers } from '../../transports/jobs/start-workers.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { bookBills } from '../orders/bills/book-bills.ts';
import { installTasks } from './install-tasks.ts';

const { deleted, notStarted, scheduling, paused } = jobStatus.code;
const kinds = registry.workers.map(({ kind }) => kind);
const operatorId = 'MA0000001';

async function startScene() {
  const platform = await startPlatform();
  await platform.addOperator(operatorId, 'Example');
  await installTasks(platform, kinds);
  const admin = await platform.signedIn('admin');
  async function taskOf(kind: string) {
    const { items } = await admin.call(listTasks, { pageSize: 200 });
    const task = items.find((each) => each.kind === kind);
    assert(task);
    return task;
  }
  const runsOf = async (task: string) => (await admin.call(listTaskRuns, { task })).items;
  return { ...platform, admin, taskOf, runsOf };
}

test("changes reach pg-boss and outlast a restart, and a bad schedule's fault is named", async () => {
  await using scene = await startScene();
  const { admin, taskOf } = scene;
  const cronOf = async (id: string) =>
    (await scene.jobs.boss.getSchedules()).find(({ key }) => key === `task-${id}`)?.cron;
  const sweep = await taskOf('sweep-orders');
  const pull = await taskOf('pull-statuses');
  const tidy = await taskOf('purge-vehicles');
  const check = await taskOf('check-books');
  expect(pull).toMatchObject({
    group: 1,
    status: scheduling,
    nextRunAt: '2026-06-15T12:15:00+08:00',
  });
  expect(check).toMatchObject({ group: 0, status: notStarted, nextRunAt: null });

  await admin.call(editTask, { id: sweep.id, schedule: '５， 35　2 * * thu' });
  await admin.call(runTask, { id: tidy.id });
  await admin.call(deleteTask, { id: tidy.id });
  await admin.call(pauseTask, { id: pull.id });
  await installTasks(scene, kinds);
  await scene.runJobs();
  expect(await scene.runsOf(tidy.id)).toEqual([]);
  expect(await cronOf(sweep.id)).toBe('5,35 2 * * THU');
  for (const { id } of [pull, tidy, check]) expect(await cronOf(id)).toBeUndefined();
  expect((await taskOf('pull-statuses')).status).toBe(paused);
  expect((await admin.call(listTasks, { q: 'vehicle tracks' })).items).toEqual([]);
  expect((await admin.call(listTasks, { status: deleted })).items).toMatchObject([{ id: tidy.id }]);
  expect((await admin.attempt(startTask, { id: tidy.id })).code).toBe(409);
  await admin.call(startTask, { id: pull.id });
  expect(await cronOf(pull.id)).toBe('*/15 * * * *');

  for (const [schedule, cause] of [
    ['0 0 2 * * ?', 'has 6'],
    ['61 * * * *', 'minute “61”'],
    ['H * * * *', 'minute “H”'],
    ['0 */0 * * *', 'hour “*/0”'],
    ['0 0 30 2 *', 'never run'],
  ] as const) {
    expect((await admin.attempt(editTask, { id: pull.id, schedule })).msg).toContain(cause);
  }
  expect(await cronOf(pull.id)).toBe('*/15 * * * *');
  expect((await admin.call(previewSchedule, { schedule: '30 2 * * *' }))[0]).toBe(
    '2026-06-16T02:30:00+08:00',
  );

  const schedule = '0 3 * * *';
  for (const bad of [{ kind: 'unheard-of' }, { kind: 'check-books', operatorId }]) {
    expect((await admin.attempt(addTask, { schedule, ...bad })).code).toBe(400);
  }
  const { id } = await admin.call(addTask, {
    kind: 'rebuild-stats',
    operatorId,
    schedule,
    start: true,
  });
  expect(await cronOf(id)).toBe(schedule);
});

test('a check fails with its findings, and the history keeps them for two weeks', async () => {
  await using scene = await startScene();
  const { admin, db, runsOf, taskOf } = scene;
  await saveStations(scene, { operatorId, stations: [aStation('S1')] });
  await bookBills(scene, {
    operatorId,
    source: 'feed',
    bills: [aBill('A1', { connectorCode: 'S1-1-1' })],
  });
  await sql`delete from station_usage`.execute(db);

  const { id } = await taskOf('check-books');
  expect(await admin.call(runTask, { id })).toEqual({ queued: true });
  expect(await admin.call(runTask, { id })).toEqual({ queued: false });
  await expect(scene.runJobs()).rejects.toThrow(/station/i);
  expect(await runsOf(id)).toMatchObject([
    { trigger: 'manual', outcome: 'failed', error: expect.stringMatching(/station/i) },
  ]);

  const rebuild = await admin.call(addTask, {
    kind: 'rebuild-stats',
    operatorId,
    schedule: '0 3 1 * *',
  });
  for (const task of [rebuild, { id }]) {
    await admin.call(runTask, task);
    await scene.runJobs();
  }
  expect(await runsOf(rebuild.id)).toMatchObject([
    { operatorName: 'Example', outcome: 'succeeded' },
  ]);
  expect(await taskOf('check-books')).toMatchObject({
    lastOutcome: 'succeeded',
    recentFailures: 1,
  });

  await admin.call(runTask, { id: (await taskOf('purge-task-runs')).id });
  scene.setNow('2026-06-29T12:00:01+08:00');
  await scene.runJobs();
  expect(await db.selectFrom('taskRunLog').select('id').execute()).toHaveLength(1);
});

test.runIf(onPostgres)(
  'with two servers, a scheduled run and the job that it queues happen once',
  async () => {
    await using platform = await startPlatform();
    // pg-boss sends an occurrence under a minute old, if the schedule is older. The next is an hour away.
    const soon = new Date(Date.now() + 15_000);
    const kind = jobKind({
      name: 'hourly',
      label: { zh: '每小时', en: 'Hourly' },
      group: 'interface',
      data: z.object({ operatorId: z.string().optional() }),
      timeoutSeconds: 60,
      retries: 0,
      schedule: `${soon.getUTCMinutes()} * * * *`,
    });
    const hourly = worker(kind, async ({ db, jobs, data }) => {
      if (!data.operatorId) await jobs.enqueue(db, kind, { operatorId });
    });
    await Promise.all([installTasks(platform, [kind]), installTasks(platform, [kind])]);
    await sql`update pgboss.schedule set sent_on = sent_on - interval '2 minutes'`.execute(
      platform.db,
    );
    const connection = {
      ...platform.jobs.connection,
      cronMonitorIntervalSeconds: 1,
    };
    const server = { ...platform, jobs: { ...platform.jobs, connection } };
    const [first, second] = await Promise.all([
      startWorkers(server, [hourly]),
      startWorkers(server, [hourly]),
    ]);
    await using _first = first;
    await using _second = second;

    const runs = platform.db
      .selectFrom('taskRunLog')
      .select(['trigger', 'operatorId'])
      .orderBy('id');
    await vi.waitFor(async () => expect((await runs.execute()).length).toBeGreaterThan(1), {
      timeout: 60_000,
      interval: 500,
    });
    expect(await runs.execute()).toEqual([
      { trigger: 'schedule', operatorId: null },
      { trigger: 'spawned', operatorId },
    ]);
    expect(await platform.jobs.boss.findJobs('interface')).toHaveLength(2);
  },
);
