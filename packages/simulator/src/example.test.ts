import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { keysOf, startStandIn } from './testing/stand-in.ts';

test("the integration guide's example pushes a status, and names a wrong key", async () => {
  const keys = keysOf('a');
  const platform = await startStandIn(keys);
  onTestFinished(platform.close);
  const script = join(import.meta.dirname, '../../../docs/examples/push-status.mjs');
  const env = {
    FEED_URL: platform.url,
    OPERATOR_ID: 'DEMO00001',
    OPERATOR_SECRET: keys.operatorSecret,
    DATA_SECRET: keys.dataSecret,
    DATA_SECRET_IV: keys.dataSecretIv,
    SIG_SECRET: keys.sigSecret,
  };
  const run = (changes = {}) =>
    promisify(execFile)(process.execPath, [script, '0001011', '3'], {
      env: { ...env, ...changes },
    });

  expect((await run()).stdout).toBe('Accepted\n');
  expect(platform.payloadsOf('notification_stationStatus')).toEqual([
    { connectorCode: '0001011', status: 3 },
  ]);
  expect(platform.findings).toEqual([]);
  await expect(run({ SIG_SECRET: 'wrong' })).rejects.toThrow('Ret 4001');
}, 30_000);
