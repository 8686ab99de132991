import { freePorts } from '@evcs/config/ports';
import { expect, test } from 'vitest';
import { createInstallation, oneLine } from '../../testing/run-evcs.ts';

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
