import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type Expected, readRecorded, releasesDirectory } from '../../testing/releases/folder.ts';
import { createInstallation } from '../../testing/run-evcs.ts';

test('the commands print only their result, and one line when they refuse', async () => {
  await using installation = await createInstallation();
  const { run, directory } = installation;
  const released = join(releasesDirectory, '3.2.0/backup.evcs');
  const { secretKey }: Expected = await readRecorded('3.2.0', 'expected.json');

  expect(await run(['backup', 'copy.evcs'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^evcs: .*(no database|no evcs data).*\n$/),
  });
  expect(await readdir(directory)).toEqual([]);

  const restored = await run(['restore', released, '--json'], { EVCS_SECRET_KEY: secretKey });
  expect(restored).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(restored.stdout)).toMatchObject({ release: '3.2.0', skippedTables: [] });

  const copied = await run(['backup', 'copy.evcs']);
  expect(copied).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Backed up \d{3} rows to copy.evcs \(\d+ bytes\).\n$/),
    stderr: '',
  });
});
