import { PeerError } from '@evcs/cec102';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  beyondApiLimits,
  beyondFeedLimits,
  gatewayToken,
} from '../testing/faults/beyond-limits.ts';
import { lacksPostgres, onOwnPostgres, startOwnPostgres } from '../testing/faults/own-postgres.ts';
import { adminPassword, admitOperator, startServer } from '../testing/faults/real-server.ts';
import { patiently, pushBill } from '../testing/faults/steady-load.ts';
import { wireBill } from '../testing/feed-scene.ts';

const held = new AsyncDisposableStack();
afterAll(() => held.disposeAsync());

async function startScene() {
  const own = await startOwnPostgres(held);
  const settings = {
    EVCS_QUERY_SECONDS: '4',
    EVCS_GATEWAY_TOKEN: gatewayToken,
    EVCS_LOG_LEVEL: 'debug',
  };
  const [server, flooder, bystander] = await Promise.all([
    startServer(own.evcs, settings).then((started) => held.use(started)),
    admitOperator(own.evcs, 'MA0000001'),
    admitOperator(own.evcs, 'MA0000002'),
  ]);
  return { ...own, server, flooder, bystander, token: await server.signIn() };
}

describe.skipIf(lacksPostgres)(onOwnPostgres, () => {
  let scene: Awaited<ReturnType<typeof startScene>>;
  beforeAll(async () => void (scene = await startScene()));

  test.for(beyondApiLimits)('the API refuses beyond its limit on %s', async (row) => {
    const [, call, body, code, words] = row;
    const [method, path = ''] = call.split(' ');
    const token = path.startsWith('/gateway') ? gatewayToken : scene.token;
    const answer = await scene.server.call(path, { method, token, body });
    expect({ code: answer.code, cause: JSON.stringify([answer.msg, answer.data]) }).toEqual({
      code,
      cause: expect.stringMatching(words),
    });
  });

  test.for(beyondFeedLimits)('the feed refuses beyond its limit on %s', async (row) => {
    const [, name, payload, words] = row;
    await expect(scene.server.peer(scene.flooder).send(name, payload)).rejects.toMatchObject({
      ret: expect.toBeOneOf([4003, 4004]),
      text: { zh: expect.stringMatching(words) },
    });
  });

  test("a caller's flood of stuck calls gets 429 and 503, and holds up no one else", async () => {
    const { server, bystander, token, lock } = scene;
    const flooding = await server.signIn();
    for (const each of [token, flooding]) await server.call('/profile', { token: each });
    const codes = new Set<string>();
    const locks = await lock('lock table members');
    const flood = Array.from({ length: 30 }, async (_, n) => {
      const member = JSON.stringify({ name: '示例会员', phone: String(13_800_000_000 + n) });
      const body = member.padEnd(1_000_000);
      const { code, headers } = await server.call('/members', { token: flooding, body });
      codes.add(`${code} ${headers.get('retry-after')}`);
    });
    await expect.poll(() => codes, patiently).toContain('429 2');
    expect((await server.call('/stations', { token })).code).toBe(200);
    expect(await pushBill(server.peer(bystander), 'B1')).toMatchObject({ confirmResult: 0 });
    // Each takes 31 of its caller's 500 places.
    expect(await server.metric('evcs_api_calls_under_way')).toBeLessThanOrEqual(16);
    // The statement's time limit.
    await expect.poll(() => codes, patiently).toContain('503 2');

    await locks[Symbol.asyncDispose]();
    await Promise.all(flood);
    expect(codes).toEqual(new Set(['429 2', '503 2', '200 null']));
  });

  test("an operator's flood gets -1, and starves neither another operator nor a console", async () => {
    const { server, flooder, bystander, token, lock } = scene;
    const peer = server.peer(flooder);
    await peer.token();
    const bills = `[${Array.from({ length: 1000 }, (_, n) => wireBill(`F${n}`)).join(',')}]`;
    const rets = new Set<unknown>();
    // Bills wait for their operator's lock, so none of the flood can finish yet.
    const locks = await lock(`select from operators where id = 'MA0000001' for no key update`);
    const flood = Array.from({ length: 8 }, () =>
      peer.send('notification_charge_order_info', bills).then(
        () => rets.add(0),
        // An accepted list is answered with a list of replies, which this client reports without a Ret.
        (error: unknown) => rets.add(error instanceof PeerError ? (error.ret ?? 0) : error),
      ),
    );
    await expect.poll(() => [...rets], patiently).toEqual([-1]);
    expect(await pushBill(server.peer(bystander), 'B2')).toMatchObject({ confirmResult: 0 });
    expect((await server.call('/orders', { token })).data).toMatchObject({ total: 2 });

    await locks[Symbol.asyncDispose]();
    await Promise.all(flood);
    expect(rets).toEqual(new Set([-1, 0]));
    expect((await server.call('/orders', { token })).data).toMatchObject({ total: 1002 });
  });

  test('metrics are on their own port alone, with no label that a caller chose', async () => {
    const { server } = scene;
    await server.call('/chosen-by-a-caller');
    await fetch(`${server.feedUrl}/chosen-by-a-caller`, { method: 'POST', body: '{}' });
    for (const offset of [0, 1, 2, 3]) expect(await server.statusOf('/metrics', offset)).toBe(404);
    expect(await server.statusOf('/readyz', 3)).toBe(404);

    const text = await (await fetch(server.url('/metrics', 4))).text();
    expect(text).not.toContain('chosen-by-a-caller');
    for (const series of [
      'evcs_api_calls_total{audience="operations",method="POST",route="/api/members/:id/recharges",status="400"} 1',
      'evcs_feed_messages_total{interface="unknown",result="refused",ret="4003"} 1',
      'evcs_feed_messages_under_way 0',
      'evcs_db_waiters{pool="api"} 0',
      'evcs_db_up 1',
      'evcs_jobs{group="regular",state="waiting"}',
      'nodejs_eventloop_lag_p99_seconds',
    ]) {
      expect(text).toContain(series);
    }
  });

  test('the log names a failed call by its id, and holds no secret even at debug', async () => {
    const { server, flooder, token, lock } = scene;
    const phone = '13912345678';
    const name = '不该入日志的姓名';
    await server.call(`/members?q=${phone}`, { token });
    // PostgreSQL's error then quotes the whole row.
    await using _broken = await lock(
      'alter table members add constraint broken check (false) not valid; commit',
    );
    const failed = await server.call('/members', { token, body: { name, phone } });
    const requestId = failed.headers.get('x-request-id')!;
    expect(failed).toMatchObject({ code: 500, msg: expect.stringContaining(requestId) });
    expect(await server.process().stop()).toBe(0);

    const log = server.process().log();
    const lines = log
      .trim()
      .split('\n')
      .map((line): { requestId?: string } => JSON.parse(line));
    expect(lines.filter((line) => line.requestId === requestId)).toMatchObject([
      { level: 'error', err: { code: '23514', constraint: 'broken' } },
      { level: 'info', method: 'POST', route: '/api/members', status: 500, accountId: 1 },
    ]);
    const { operatorId: _, ...keys } = flooder;
    for (const secret of [
      phone,
      name,
      token,
      adminPassword,
      gatewayToken,
      ...Object.values(keys),
    ]) {
      expect(log).not.toContain(secret);
    }
  });
});
