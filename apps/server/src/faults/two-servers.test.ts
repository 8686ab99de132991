import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacksPostgres, onOwnPostgres, startOwnPostgres } from '../testing/faults/own-postgres.ts';
import { admitOperator, type RealServer, startServer } from '../testing/faults/real-server.ts';
import { patiently, pushBill, startLoad } from '../testing/faults/steady-load.ts';

const held = new AsyncDisposableStack();
afterAll(() => held.disposeAsync());

async function startScene() {
  const own = await startOwnPostgres(held);
  const start = async () => held.use(await startServer(own.evcs, { EVCS_DRAIN_SECONDS: '1' }));
  // All at once, on a database that none has migrated yet.
  const [one, other, keys] = await Promise.all([
    start(),
    start(),
    admitOperator(own.evcs, 'MA0000001'),
  ]);
  return { ...own, one, other, keys, token: await one.signIn() };
}

describe.skipIf(lacksPostgres)(onOwnPostgres, () => {
  let scene: Awaited<ReturnType<typeof startScene>>;
  beforeAll(async () => void (scene = await startScene()));

  async function watchOrders(server: RealServer) {
    const headers = { token: scene.token };
    const { body } = await fetch(server.url('/api/live/orders'), { headers });
    const reader = { heard: '' };
    const write = (text: string) => void (reader.heard += text);
    body!
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }))
      .catch(() => undefined);
    return reader;
  }

  async function expectOneRunOfAJob(): Promise<void> {
    const { one, other, token } = scene;
    const kind = 'purge-task-runs';
    const series = `evcs_job_runs_total{kind="${kind}",result="done"}`;
    const runs = async () => (await one.metric(series)) + (await other.metric(series));
    const before = await runs();
    const tasks = await one.call<{ items: Record<string, string>[] }>('/tasks?pageSize=200', {
      token,
    });
    const task = tasks.data.items.find((each) => each.kind === kind);
    await one.call(`/tasks/${task?.id}/run`, { token, body: {} });
    await expect.poll(runs, patiently).toBe(before + 1);
  }

  test('a sign-in, its end and its allowance of calls hold on both servers', async () => {
    const { one, other } = scene;
    const token = await one.signIn();
    const usedAt = async (server: RealServer) => {
      const { headers } = await server.call('/profile', { token });
      return 20_000 - Number(headers.get('x-ratelimit-remaining') ?? 20_000);
    };
    expect((await other.call('/profile', { token })).code).toBe(200);
    let ownCalls = 1;
    const othersCalls = async () => {
      for (let call = 0; call < 5; call++) await usedAt(one);
      return (await usedAt(other)) - ++ownCalls;
    };
    await expect.poll(othersCalls, patiently).toBeGreaterThan(0);

    expect((await other.call('/comm/user/loginOut', { token, body: {} })).code).toBe(200);
    expect((await one.call('/profile', { token })).code).toBe(401);
  });

  test('nothing acknowledged is lost or doubled by a kill -9 or a crash of PostgreSQL', async () => {
    const { cluster, evcs, one, other, keys, token } = scene;
    using load = await startLoad(one, token, keys);
    await load.untilMoreAreTaken();
    await one.process().kill();
    await one.startAgain();
    await load.untilMoreAreTaken();

    await cluster.stop('immediate');
    await expect.poll(() => load.refusals.bills.size, patiently).toBeGreaterThan(0);
    const refused = await other.call('/stations', { token });
    expect(refused).toMatchObject({
      code: 503,
      msg: expect.stringContaining(refused.headers.get('x-request-id')!),
    });
    expect(refused.headers.get('retry-after')).toBe('2');
    expect(await other.statusOf('/readyz')).toBe(503);
    expect(await other.metric('evcs_db_up')).toBe(0);
    await cluster.start();
    await load.untilMoreAreTaken();
    await cluster.stop('fast');
    await cluster.start();
    await load.untilMoreAreTaken();

    await load.expectEachStoredOnce();
    expect(load.refusals).toEqual({ bills: new Set([-1]), recharges: new Set([503]) });
    expect(await evcs.run(['check'])).toMatchObject({ status: 0, stderr: '' });
    expect(await other.statusOf('/readyz')).toBe(200);
  });

  test("after that, a job still runs once, and one server's readers hear of the other's bills", async () => {
    const { one, other, keys } = scene;
    await expectOneRunOfAJob();
    const reader = await watchOrders(other);
    const peer = one.peer(keys);
    let bills = 0;
    const heard = () => pushBill(peer, `LIVE${++bills}`).then(() => reader.heard);
    await expect.poll(heard, patiently).toContain('event: changed');
    expect(await other.metric('evcs_open_streams{kind="live"}')).toBe(1);
  });

  test('SIGTERM answers the calls under way, and then exits 0', async () => {
    const { one, keys, token, lock } = scene;
    await watchOrders(one);
    const peer = one.peer(keys);
    await peer.token();
    const locks = await lock('lock table members; select from operators for no key update');
    const answers = Promise.all([one.call('/members', { token }), pushBill(peer, 'LAST')]);
    for (const underWay of ['evcs_api_calls_under_way', 'evcs_feed_messages_under_way']) {
      await expect.poll(() => one.metric(underWay), patiently).toBe(1);
    }

    const stopped = one.process().stop();
    const readiness = () => one.statusOf('/readyz').catch(() => 'closed');
    await expect.poll(readiness, patiently).not.toBe(200);
    await expect.poll(readiness, patiently).toBe('closed');
    await locks[Symbol.asyncDispose]();
    expect(await answers).toMatchObject([{ code: 200 }, { confirmResult: 0 }]);
    expect(await stopped).toBe(0);
    expect(one.process().log()).not.toContain('cut off');
  });
});
