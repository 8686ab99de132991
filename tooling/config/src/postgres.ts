import { execFile } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { chown, mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { freePorts } from './ports.ts';

const run = promisify(execFile);

export interface ClusterOptions {
  /**
   * The folder of a new or existing cluster. Without it, a temporary cluster is made and later
   * removed.
   */
  dir?: string;
  /** A free port is chosen by default. */
  port?: number;
  settings?: PostgresSettings;
}

export type PostgresSettings = Record<string, string | number>;

export interface Cluster extends AsyncDisposable {
  /** The URL of the cluster's `postgres` database, for a superuser with no password. */
  url: string;
  /**
   * Starts the cluster again after `stop`, on the same port. These settings replace the original
   * ones.
   */
  start: (settings?: PostgresSettings) => Promise<void>;
  /** `immediate` is a crash: the next start recovers from the log. */
  stop: (mode?: 'fast' | 'immediate') => Promise<void>;
  /** Pauses all the cluster's processes with SIGSTOP, until the result is disposed of. */
  freeze: () => Promise<Disposable>;
}

/** The folder of PostgreSQL's server programs: from `PATH`, or the newest where Debian puts them. */
export function findPostgres(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'initdb'));
  const debian = globSync('/usr/lib/postgresql/*/bin/initdb').toSorted((a, b) =>
    b.localeCompare(a, 'en', { numeric: true }),
  );
  const initdb = [...onPath, ...debian].find((path) => existsSync(path));
  return initdb && dirname(initdb);
}

/** PostgreSQL refuses to run as root. */
async function findOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string) => Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** Starts a PostgreSQL of the caller's own, on loopback. Disposing of it stops it. */
export async function startPostgres(options: ClusterOptions = {}): Promise<Cluster> {
  const bin = findPostgres();
  if (!bin) {
    throw new Error(
      'PostgreSQL’s initdb is neither on PATH nor under /usr/lib/postgresql. Install PostgreSQL 15 or later.',
    );
  }
  const owner = await findOwner();
  const port = options.port ?? (await freePorts(1));
  const dir = options.dir ? resolve(options.dir) : await mkdtemp(join(tmpdir(), 'evcs-postgres-'));
  const data = join(dir, 'data');
  const log = join(dir, 'log');
  const tool = (name: string, ...args: string[]) =>
    run(join(bin, name), ['--pgdata', data, ...args], { cwd: dir, ...owner });

  let running = false;
  const cluster: Cluster = {
    url: `postgres://evcs@127.0.0.1:${port}/postgres`,
    async start(settings = options.settings) {
      const all = { ...settings, port, listen_addresses: '127.0.0.1', unix_socket_directories: '' };
      const flags = Object.entries(all).map(([name, value]) => `-c ${name}='${value}'`);
      await tool('pg_ctl', 'start', '--log', log, '--options', flags.join(' ')).catch(
        async (cause: unknown) => {
          const end = (await readFile(log, 'utf8')).slice(-1000);
          throw new Error(`PostgreSQL did not start. Its log ends:\n${end}`, { cause });
        },
      );
      running = true;
    },
    async stop(mode = 'fast') {
      if (running) await tool('pg_ctl', 'stop', '--mode', mode, '--timeout', '600');
      running = false;
    },
    async freeze() {
      const postmaster = Number.parseInt(await readFile(join(data, 'postmaster.pid'), 'utf8'));
      // The postmaster is paused first, so that it neither starts new children nor reaps ended
      // ones.
      process.kill(postmaster, 'SIGSTOP');
      const thaw = new DisposableStack();
      thaw.defer(() => process.kill(postmaster, 'SIGCONT'));
      const { stdout } = await run('pgrep', ['-P', String(postmaster)]);
      for (const child of stdout.trim().split('\n').map(Number)) {
        process.kill(child, 'SIGSTOP');
        thaw.defer(() => process.kill(child, 'SIGCONT'));
      }
      return thaw;
    },
    async [Symbol.asyncDispose]() {
      await cluster.stop(options.dir ? 'fast' : 'immediate');
      if (!options.dir) await rm(dir, { recursive: true, force: true });
    },
  };

  await using unlessStarted = new AsyncDisposableStack();
  unlessStarted.use(cluster);
  await mkdir(dir, { recursive: true });
  if (owner) await chown(dir, owner.uid, owner.gid);
  if (!existsSync(data)) {
    await tool(
      'initdb',
      '-U',
      'evcs',
      '-A',
      'trust',
      '-E',
      'UTF8',
      '--locale=C.UTF-8',
      '--no-sync',
    );
  }
  await cluster.start();
  unlessStarted.move();
  return cluster;
}
