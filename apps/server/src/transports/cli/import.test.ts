import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sampleFile } from '../../platform/sheets/sample-files.ts';
import { operatorId } from '../../testing/examples.ts';
import { createInstallation } from '../../testing/run-evcs.ts';

test('prints only the result, and exits with 1 when the file is refused', async () => {
  await using evcs = await createInstallation();
  await evcs.run(['operator', 'add', operatorId, '--name', '示例运营商']);
  const file = sampleFile('名称,台数\n一号站,4\n二号站,四');
  const command = [
    'import',
    'stations',
    file,
    '--operator',
    operatorId,
    '--map',
    'piles=台数',
    '--set',
    'city=杭州',
    '--json',
  ];

  const refused = await evcs.run(command);
  expect(refused.status).toBe(1);
  expect(refused.stderr).toMatch(/line 3, column "台数": "四" is not a number\n.*--skip-invalid/);
  expect(JSON.parse(refused.stdout)).toMatchObject({
    created: 0,
    rejectedRows: [{ line: 3, field: 'piles' }],
  });

  const skipping = await evcs.run([...command, '--skip-invalid']);
  expect(skipping.status).toBe(0);
  expect(JSON.parse(skipping.stdout)).toMatchObject({
    read: 2,
    created: 1,
    updated: 0,
    unchanged: 0,
    rejected: 1,
    warnings: 0,
  });
});

test('asks its questions with the flags that answer them, and runs the documented commands', async () => {
  await using evcs = await createInstallation();
  await evcs.run(['operator', 'add', operatorId, '--name', '示例运营商']);
  const run = (kind: string, path: string, ...flags: string[]) =>
    evcs.run(['import', kind, path, '--operator', operatorId, ...flags]);
  const example = (name: string) => join(import.meta.dirname, '../../../../../docs/examples', name);
  expect((await run('stations', example('stations.csv'), '--datum', 'gcj02')).stdout).toContain(
    'created 2',
  );
  expect(
    (await run('orders', example('orders.csv'), '--map', 'station=充电站', '--dry-run')).stdout,
  ).toContain('created 3');

  const times = '2026-01-05 08:00,2026-01-05 09:00';
  const file = sampleFile(
    `订单号,开始时间,结束时间,充电量,到账,状态\nA1,${times},10,12,结单\nA2,${times},5,6,废单\n`,
  );
  const asked = await run('orders', file, '--json');
  expect(asked.status).toBe(1);
  expect(asked.stderr).toMatch(/--map total=HEADER.*"结单" \(1\).*--word status:WORD=MEANING/s);
  expect(JSON.parse(asked.stdout)).toMatchObject({
    refused: true,
    created: 0,
    questions: [
      { about: 'map', field: 'total' },
      { about: 'words', choices: expect.arrayContaining(['booked']) },
    ],
  });

  const answered = await run(
    'orders',
    file,
    '--map',
    'total=到账',
    '--word',
    'status:结单=booked',
    '--word',
    'status:废单=skipped',
  );
  expect(answered).toMatchObject({ status: 0, stdout: expect.stringContaining('created 1') });
  expect(answered.stderr).toContain('10.000 kWh, ¥12.00');
});
