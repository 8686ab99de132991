import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';

vi.setConfig({ testTimeout: 30_000 });

/** Node's arguments for a launcher that runs one task. */
const launcher = (task: string) => [
  '--input-type=module',
  '--eval',
  `import { run, supervise } from '${new URL('processes.js', import.meta.url).href}';
   const node = (code, options) => run(process.execPath, ['--eval', code], options);
   await supervise(async () => { ${task} });`,
];

const server = JSON.stringify(`
  process.on('SIGTERM', () => { console.log('stopped'); process.exit(); });
  console.log('ready');
  setTimeout(() => {}, 20_000);`);

test("a failed step's status is the launcher's, and no later step runs", () => {
  const task = `await node('process.exit(3)'); console.log('went on');`;
  const { status, stdout } = spawnSync(process.execPath, launcher(task), { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 3, stdout: '' });
});

test('a missing program is named in one line', () => {
  const task = `await run('evcs-no-such-program', []);`;
  const { status, stderr } = spawnSync(process.execPath, launcher(task), { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Cannot run evcs-no-such-program: .*\n$/);
});

test.each([false, true])('SIGTERM reaches the child (detached: %s)', async (detached) => {
  const task = `await node(${server}, { detached: ${detached} });`;
  const child = spawn(process.execPath, launcher(task));
  await once(child.stdout, 'data');
  const rest = text(child.stdout);
  child.kill('SIGTERM');
  expect(await rest).toBe('stopped\n');
});

test("the child stops when npm's shell is ended", async () => {
  const shell = spawn(
    'sh',
    ['-c', '"$@"; true', 'sh', process.execPath, ...launcher(`await node(${server});`)],
    { env: { ...process.env, npm_lifecycle_event: 'start' } },
  );
  await once(shell.stdout, 'data');
  const rest = text(shell.stdout);
  shell.kill('SIGTERM');
  expect(await rest).toBe('stopped\n');
});
