import { spawnSync } from 'node:child_process';
import { mkdtempDisposable, readFile, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { admitOperator, startServer } from '../testing/faults/real-server.ts';
import { patiently, pushBill } from '../testing/faults/steady-load.ts';
import { createInstallation } from '../testing/run-evcs.ts';

/** `-D` leaves the traced command its process id, and the filter spares its other system calls. */
const quickStrace = ['strace', '-Df', '--seccomp-bpf'];
const lacksStrace = spawnSync('strace', ['true']).status !== 0;

test.skipIf(lacksStrace)('a new database, each bill and each checkpoint are synced', async () => {
  await using folder = await mkdtempDisposable(join(await realpath(tmpdir()), 'evcs-sync-'));
  const trace = join(folder.path, 'trace');
  const data = join(folder.path, 'data');
  const strace = [...quickStrace, '-yz', '-Ao', trace, '-etrace=fsync,/^rename,write,writev'];
  await using evcs = await createInstallation({ EVCS_DATA_DIR: data }, strace);
  const calls = async () => (await readFile(trace, 'utf8')).split('\n');
  const synced = (lines: string[]) =>
    lines.flatMap((line) => / fsync\(\d+<(.*)>\) += 0/.exec(line)?.[1] ?? []);

  const keys = await admitOperator(evcs, 'MA0000001');
  const first = await calls();
  const renamed = first.findIndex((line) => / rename.*pglite\.new", .*pglite"/.test(line));
  const files = join(data, 'database/pglite');
  expect(synced(first.slice(0, renamed))).toEqual(
    expect.arrayContaining(
      ['', '/PG_VERSION', '/base/1', '/base/1/1259'].map((path) => `${files}.new${path}`),
    ),
  );
  expect(synced(first.slice(renamed))).toEqual(
    expect.arrayContaining([
      join(data, 'database'),
      data,
      folder.path,
      // The checkpoint at the command's end.
      `${files}/pg_xact`,
      `${files}/global/pg_control`,
      expect.stringMatching(/pglite\/base\/\d+\/\d+$/),
    ]),
  );

  await using server = await startServer(evcs);
  const peer = server.peer(keys);
  await peer.token();
  const before = (await calls()).length;
  for (let bill = 0; bill < 10; bill++) await pushBill(peer, `N${bill}`);
  const events = async () =>
    (await calls()).slice(before).flatMap((line) => {
      if (/ fsync.*pg_wal\/\w{24}>/.test(line)) return 'sync ';
      return line.includes('HTTP/1.1 200') ? 'answer ' : [];
    });
  // Every answer follows a sync of the write-ahead log.
  await expect
    .poll(async () => (await events()).join(''), patiently)
    .toMatch(/((sync )+answer ){10}/);
});

test.skipIf(lacksStrace)('a sync that fails ends the process with its cause', async () => {
  await using evcs = await createInstallation();
  const data = join(await realpath(evcs.directory), 'evcs-data');
  const keys = await admitOperator(evcs, 'MA0000001');
  const segments = [1, 2, 3, 4].map((n) => `00000001${String(n).padStart(16, '0')}`);
  const paths = segments.flatMap((name) => ['-P', join(data, 'database/pglite/pg_wal', name)]);
  const failing = [
    ...quickStrace,
    '-o/dev/null',
    '-etrace=fsync',
    '-einject=fsync:error=EIO:when=100+',
    ...paths,
  ];
  {
    await using faulty = await createInstallation({ EVCS_DATA_DIR: data }, failing);
    await using server = await startServer(faulty);
    const peer = server.peer(keys);
    let taken = 0;
    while (taken < 200 && (await pushBill(peer, `N${taken}`).catch(() => false))) taken++;
    expect(await server.process().stop()).toBe(1);
    expect(server.process().log()).toContain('evcs: the embedded database had to stop');
  }
  expect(await evcs.run(['check'])).toMatchObject({ status: 0, stderr: '' });
});
