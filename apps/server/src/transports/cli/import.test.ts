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
