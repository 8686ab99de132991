import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, inject } from 'vitest';
import { createDatabase, dropDatabase, urlOf } from './postgres.ts';

type Env = Record<string, string>;

/** Most of a start is compiling the sources. */
const compileCache = process.env.NODE_COMPILE_CACHE ?? join(tmpdir(), 'evcs-compile-cache');
const main = join(import.meta.dirname, '../main.ts');

interface TestServer extends AsyncDisposable {
  printed: string;
  /** Its standard error so far. */
  log: () => string;
  kill: () => Promise<void>;
  /** Sends SIGTERM, and gives the exit status. */
  stop: () => Promise<number | null>;
}

export interface TestInstallation extends AsyncDisposable {
  directory: string;
  /** Runs the real command to its end, or until `kill` sends it SIGKILL. */
  run: (
    args: string[],
    env?: Env,
    kill?: AbortSignal,
  ) => Promise<{ status: number | null; stdout: string; stderr: string }>;
  /** Starts `evcs serve`, and waits until it has printed its addresses. Disposing of it sends SIGTERM. */
  serve: (env: Env, args?: string[]) => Promise<TestServer>;
}

/** What `run` gives for a command that refuses in these words. */
export const oneLine = (words: string) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^evcs: [^\\n]*${words}[^\\n]*\\n$`)),
});

/**
 * A place for real `evcs` processes, with an empty database of the kind under test.
 * `wrapper` is a command that each is run under, and that must keep its process id.
 */
export async function createInstallation(
  settings: Env = {},
  wrapper: string[] = [],
): Promise<TestInstallation> {
  const directory = await mkdtemp(join(tmpdir(), 'evcs-test-'));
  const serverUrl = inject('serverUrl');
  const name = serverUrl && (await createDatabase(serverUrl));
  const [command, ...leading] = [...wrapper, process.execPath, main];
  const start = (args: string[], env: Env) =>
    spawn(command, [...leading, ...args], {
      cwd: directory,
      env: {
        PATH: process.env.PATH,
        TZ: process.env.TZ,
        NODE_COMPILE_CACHE: compileCache,
        DATABASE_URL: name && urlOf(serverUrl, name),
        ...settings,
        ...env,
      },
    });

  return {
    directory,
    async run(args, env = {}, kill) {
      const child = start(args, env);
      kill?.addEventListener('abort', () => child.kill('SIGKILL'));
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
      let log = '';
      child.stderr.setEncoding('utf8').on('data', (lines: string) => (log += lines));
      const failed = closed.then(() => Promise.reject(new Error(log)));
      const [printed] = await Promise.race([once(child.stdout, 'data'), failed]);
      const end = async (signal: NodeJS.Signals): Promise<void> => {
        child.kill(signal);
        await closed;
      };
      return {
        printed: String(printed),
        log: () => log,
        kill: () => end('SIGKILL'),
        stop: () => end('SIGTERM').then(() => child.exitCode),
        [Symbol.asyncDispose]: () => end('SIGTERM'),
      };
    },
    async [Symbol.asyncDispose]() {
      await rm(directory, { recursive: true });
      if (name) await dropDatabase(serverUrl, name);
    },
  };
}
