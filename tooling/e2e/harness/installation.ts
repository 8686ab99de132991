import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Audience, audienceProfiles } from '@evcs/domain/audiences';
import { freePorts } from '@evcs/config/ports';
import { createDatabase, type TestDatabase } from './postgres.ts';

/** The bundle, which is what gets installed, and starts sooner than the sources. */
const main = join(import.meta.dirname, '../../../apps/server/dist/main.js');
const compileCache = join(import.meta.dirname, '../node_modules/.cache/node');
const startTimeoutMs = 80_000;

/** The password of every account that an installation starts with. */
export const password = 'Browser-test-2026';

/** One console of a running installation. */
export interface Console {
  audience: Audience;
  url: string;
}
export type Consoles = Record<Audience, Console>;

/** The real `evcs` command, on a temporary data directory and a database of its own. */
export class Installation {
  /** The settings of each command. A test may add to them, as with `EVCS_PROVINCE`. */
  readonly env: NodeJS.ProcessEnv;
  /** PostgreSQL starts much faster, so it is used wherever `TEST_DATABASE_URL` names one. */
  postgresUrl = process.env.TEST_DATABASE_URL;
  /** What the server has printed so far. */
  output = '';
  #database: TestDatabase | undefined;
  readonly #folder = mkdtempSync(join(tmpdir(), 'evcs-e2e-'));
  #server: ChildProcess | undefined;

  constructor() {
    // Nothing else is inherited: a developer's DATABASE_URL must never be written to.
    this.env = {
      EVCS_CONSOLES_DIR: process.env.EVCS_CONSOLES_DIR,
      EVCS_DATA_DIR: this.#folder,
      EVCS_ADMIN_PASSWORD: password,
      EVCS_LOG_LEVEL: 'warn',
      EVCS_DEMO_DAYS: '3',
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? compileCache,
    };
  }

  async settings(): Promise<NodeJS.ProcessEnv> {
    if (this.postgresUrl) this.#database ??= await createDatabase(this.postgresUrl);
    return { ...this.env, DATABASE_URL: this.#database?.url };
  }

  /** Runs a command and gives its output. The embedded database allows none while serving. */
  async evcs(...args: string[]): Promise<string> {
    const options = { env: await this.settings() };
    const { stdout } = await promisify(execFile)(process.execPath, [main, ...args], options);
    return stdout;
  }

  async serve(...args: string[]): Promise<Consoles> {
    const port = await freePorts(4);
    const server = spawn(process.execPath, [main, 'serve', ...args], {
      env: { ...(await this.settings()), EVCS_PORT: String(port) },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#server = server;
    let errors = '';
    server.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      errors += chunk;
      process.stderr.write(chunk);
    });

    const consoleOf = (audience: Audience) => ({
      audience,
      url: `http://127.0.0.1:${port + audienceProfiles[audience].portOffset}`,
    });
    const consoles = {
      operations: consoleOf('operations'),
      government: consoleOf('government'),
      operator: consoleOf('operator'),
    };
    // It prints its addresses once it is ready. Its ports open earlier, before it has an administrator.
    server.stdout.setEncoding('utf8').on('data', (chunk: string) => (this.output += chunk));
    const signal = AbortSignal.timeout(startTimeoutMs);
    while (!this.output.includes(consoles.operations.url)) {
      // Another process can take a port between the probe and the start.
      if (server.exitCode !== null && /port \d+ is in use/.test(errors)) return this.serve(...args);
      if (server.exitCode !== null || signal.aborted) {
        throw new Error('evcs serve did not come up; its own messages are above.');
      }
      await sleep(50);
    }
    return consoles;
  }

  async remove(): Promise<void> {
    if (this.#server?.kill('SIGKILL')) await once(this.#server, 'exit');
    await this.#database?.drop();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
