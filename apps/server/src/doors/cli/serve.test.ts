import { freePorts, holdPort } from '@evcs/config/ports';
import { expect, test, vi } from 'vitest';
import { createInstallation } from '../../testing/run-evcs.ts';
import { onPostgres } from '../../testing/test-platform.ts';

const oneLine = (words: string) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^evcs: [^\\n]*${words}[^\\n]*\\n$`)),
});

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

test('an operator is added once, in the province that the first start fixed', async () => {
  await using evcs = await createInstallation();
  const add = ['operator', 'add', 'MA0000001', '--name', '示例运营商', '--json'];
  const key = expect.stringMatching(/^\w{16}$/);
  expect(JSON.parse((await evcs.run(add, { EVCS_PROVINCE: '440000' })).stdout)).toEqual({
    operatorId: 'MA0000001',
    operatorSecret: key,
    dataSecret: key,
    dataSecretIv: key,
    sigSecret: key,
  });
  expect(await evcs.run(add)).toEqual(oneLine('already exists'));
  expect(await evcs.run(['check'], { EVCS_PROVINCE: '330000' })).toEqual(
    oneLine('set up for 440000'),
  );
  expect(await evcs.run(['check', '--json'])).toMatchObject({
    status: 0,
    stdout: '{"ok":true,"problems":[]}\n',
  });
});

test('a bad setting and an unreachable database each give one line', async () => {
  await using evcs = await createInstallation();
  expect(await evcs.run(['serve'], { EVCS_PORT: 'eighty', EVCS_PROVINCE: '990000' })).toEqual(
    oneLine('EVCS_PORT must.*EVCS_PROVINCE must'),
  );
  const unreachable = await evcs.run(['serve'], {
    DATABASE_URL: `postgres://evcs:hush@127.0.0.1:${await freePorts()}/evcs`,
  });
  expect(unreachable).toEqual(oneLine('cannot reach the database'));
  expect(unreachable.stderr).not.toContain('hush');
});
