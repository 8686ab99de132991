import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { inject } from 'vitest';
import { createDatabase, dropDatabase, urlOf } from './postgres.ts';

type Env = Record<string, string>;

const main = join(import.meta.dirname, '../main.ts');

export interface TestInstallation extends AsyncDisposable {
  directory: string;
  /** Runs the real command to its end. */
  run: (
    args: string[],
    env?: Env,
  ) => Promise<{ status: number | null; stdout: string; stderr: string }>;
  /** Starts `evcs serve`, and waits until it has printed its addresses. Disposing of it sends SIGTERM. */
  serve: (
    env: Env,
    args?: string[],
  ) => Promise<AsyncDisposable & { printed: string; kill: () => Promise<void> }>;
}

/** A place for real `evcs` processes, with an empty database of the kind under test. */
export async function createInstallation(): Promise<TestInstallation> {
  const directory = await mkdtemp(join(tmpdir(), 'evcs-test-'));
  const serverUrl = inject('serverUrl');
  const name = serverUrl && (await createDatabase(serverUrl));
  const start = (args: string[], env: Env) =>
    spawn(process.execPath, [main, ...args], {
      cwd: directory,
      env: { TZ: process.env.TZ, DATABASE_URL: name && urlOf(serverUrl, name), ...env },
    });

  return {
    directory,
    async run(args, env = {}) {
      const child = start(args, env);
      const [stdout, stderr] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      return { status: child.exitCode, stdout, stderr };
    },
    async serve(env, args = []) {
      const child = start(['serve', ...args], env);
      const closed = once(child, 'close');
      const errors = text(child.stderr);
      const failed = closed.then(async () => Promise.reject(new Error(await errors)));
      const [printed] = await Promise.race([once(child.stdout, 'data'), failed]);
      const end = async (signal: NodeJS.Signals): Promise<void> => {
        child.kill(signal);
        await closed;
      };
      return {
        printed: String(printed),
        kill: () => end('SIGKILL'),
        [Symbol.asyncDispose]: () => end('SIGTERM'),
      };
    },
    async [Symbol.asyncDispose]() {
      await rm(directory, { recursive: true });
      if (name) await dropDatabase(serverUrl, name);
    },
  };
}
