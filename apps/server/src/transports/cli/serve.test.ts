import { freePorts, holdPort } from '@evcs/config/ports';
import { expect, test, vi } from 'vitest';
import { createInstallation, oneLine } from '../../testing/run-evcs.ts';
import { onPostgres } from '../../testing/test-platform.ts';

test('the first start prints a password that works, and no later start does', async () => {
  await using evcs = await createInstallation();
  const port = await freePorts();
  const env = { EVCS_PORT: String(port) };
  {
    await using _busy = await holdPort(port + 2);
    expect(await evcs.run(['serve'], env)).toEqual(oneLine(`port ${port + 2} is in use`));
  }

  const first = await evcs.serve(env);
  const password = /Password: (\S+)/.exec(first.printed)?.[1];
  await first.kill();

  await using second = await evcs.serve(env);
  expect(second.printed).not.toContain('Password');
  const answer = await fetch(`http://127.0.0.1:${port}/api/comm/user/login`, {
    method: 'POST',
    body: new URLSearchParams({ username: 'admin', password: password ?? '' }),
  });
  expect(answer.status).toBe(200);
  expect((await fetch(`http://127.0.0.1:${port + 3}/healthz`)).status).toBe(200);
  expect((await fetch(`http://127.0.0.1:${port + 3}/api/site`)).status).toBe(404);

  const added = await evcs.run(['operator', 'add', 'MA0000001', '--name', '示例运营商']);
  expect(added).toMatchObject(
    onPostgres ? { status: 0 } : oneLine('locked by a running evcs.*operations console'),
  );
});

// The order of the start is the same on both databases, and this one starts faster.
test.runIf(onPostgres)('a chosen password works in the first call that is answered', async () => {
  await using evcs = await createInstallation();
  const port = await freePorts();
  const password = 'chosen beforehand';
  const starting = evcs.serve({ EVCS_PORT: String(port), EVCS_ADMIN_PASSWORD: password });
  const signIn = () =>
    fetch(`http://127.0.0.1:${port}/api/comm/user/login`, {
      method: 'POST',
      body: new URLSearchParams({ username: 'admin', password }),
    });
  const answer = vi.waitFor(signIn, { timeout: 60_000, interval: 10 });
  await using _server = await starting;
  expect((await answer).status).toBe(200);
});
