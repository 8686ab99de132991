import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { json, text } from 'node:stream/consumers';
import { listLogEntries } from '@evcs/contract/system-log';
import { audiences } from '@evcs/domain/audiences';
import { apiAs, expect, test } from '../harness/index.ts';
import { password } from '../harness/installation.ts';
import { hasNginx, startNginx } from '../harness/nginx.ts';

test.skip(!hasNginx, 'nginx is not installed; on Debian: apt-get install nginx-light');

const isSecurityHeader = (name: string) =>
  /^(content-security|cross-origin|origin-agent|referrer|x-(?!request-id))/.test(name);

test('the shipped nginx configuration serves each console and the feed', async ({
  installation,
}) => {
  installation.env.EVCS_TRUST_PROXY = '127.0.0.1';
  const direct = await installation.serve();
  const folder = test.info().outputPath();
  using nginx = await startNginx(folder, Number(new URL(direct.operations.url).port));
  const { ask } = nginx;
  const post = (name: string, path: string, body: object) =>
    ask(name, path, {
      method: 'POST',
      localAddress: '127.0.0.2',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': '127.0.0.3' },
      body: JSON.stringify(body),
    });

  await test.step('each host has its own files, with the headers that the server would send', async () => {
    for (const audience of audiences) {
      const own = await fetch(direct[audience].url);
      const page = await ask(audience, '/');
      const html = await text(page);
      expect(html).toBe(await own.text());
      expect(page.headers).toMatchObject({
        ...Object.fromEntries([...own.headers].filter(([name]) => isSecurityHeader(name))),
        'cache-control': 'no-cache',
        'strict-transport-security': 'max-age=31536000',
      });
      const script = await ask(audience, /\/static\/[^"]+\.js/.exec(html)![0], {
        headers: { 'accept-encoding': 'gzip' },
      });
      expect(script.resume().headers).toMatchObject({
        'content-encoding': 'gzip',
        'cache-control': 'public, max-age=31536000, immutable',
      });
    }
    const gone = await ask('operations', '/static/gone.js');
    expect([gone.statusCode, gone.headers['cache-control']]).toEqual([404, undefined]);
  });

  await test.step("a deployment's own config.json comes first", async () => {
    mkdirSync(`${folder}/consoles/government`, { recursive: true });
    writeFileSync(`${folder}/consoles/government/config.json`, '{"title":"监管"}');
    const own = await ask('government', '/config.json');
    expect(own.headers['cache-control']).toBe('no-cache');
    expect(await json(own)).toEqual({ title: '监管' });
    expect(await json(await ask('operator', '/config.json'))).toMatchObject({ baseUrl: '/api' });
  });

  const admin = { username: 'admin', password };
  const signedIn = await text(await post('operations', '/api/comm/user/login', admin));
  const token: string = JSON.parse(signedIn).data.token;

  await test.step("each host reaches its own port, which learns the caller's address", async () => {
    expect((await post('operator', '/api/comm/user/login', admin)).statusCode).not.toBe(200);
    expect(await json(await post('feed', '/evcs/v1/query_token', {}))).toHaveProperty('Ret');
    const { items } = await (await apiAs(direct.operations, 'admin'))(listLogEntries, {});
    expect(new Set(items.map(({ address }) => address))).toEqual(
      new Set(['127.0.0.1', '127.0.0.2']),
    );
  });

  await test.step('a body that is too large gets the refusal of the server', async () => {
    const answer = await post('operations', '/api/comm/user/login', { x: 'x'.repeat(1024 * 1024) });
    expect(await json(answer)).toMatchObject({ code: 413 });
    // If the server closed the connection, nginx would now and then answer 502 in its place.
    const own = await fetch(`${direct.operations.url}/api/comm/user/login`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: 'x'.repeat(1024 * 1024 + 1),
    });
    expect(own.status).toBe(413);
    expect(own.headers.get('connection')).not.toBe('close');
  });

  await test.step('only a large message of real-time power reaches the feed', async () => {
    const large = { Data: 'x'.repeat(3 * 1024 * 1024) };
    const power = await post('feed', '/evcs/v1/supervise_notification_realtime_power_info', large);
    expect(await json(power)).toMatchObject({ Ret: 4002 });
    const other = await post('feed', '/evcs/v1/notification_alarmInfo', large);
    expect(other.resume().statusCode).toBe(413);
  });

  await test.step('a live event is not held back', async () => {
    // The stream stays open for longer than this, and a buffer would empty only at its end.
    const signal = AbortSignal.timeout(30_000);
    const events = await ask('operations', '/api/live/orders', { headers: { token }, signal });
    const [first] = await once(events, 'data');
    expect(String(first)).toContain('event: ready');
    events.destroy();
  });
});
