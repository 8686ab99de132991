/** The PostgreSQL that a government's database administrator provides. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, chown, mkdtempDisposable, readFile, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePorts } from '@evcs/config/ports';
import { findPostgres, startPostgres } from '@evcs/config/postgres';
import { sql } from 'kysely';
import pg from 'pg';
import { pino } from 'pino';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { connectPostgres } from '../platform/db/postgres/postgres.ts';
import { createInstallation, oneLine } from '../testing/run-evcs.ts';

const run = promisify(execFile);
const pgbouncer = ['/usr/sbin/pgbouncer', '/usr/bin/pgbouncer'].find((path) => existsSync(path));
const silent = pino({ level: 'silent' });

describe('on a PostgreSQL of its own', async () => {
  if (!findPostgres()) {
    test.skip('needs PostgreSQL');
    return;
  }
  const held = new AsyncDisposableStack();
  afterAll(() => held.disposeAsync());
  const { path: dir } = held.use(await mkdtempDisposable(join(tmpdir(), 'evcs-strict-')));
  const cluster = held.use(await startPostgres({ dir, settings: { fsync: 'off' } }));
  const evcs = held.use(await createInstallation());
  const { uid, gid } = await stat(dir);
  const urlOf = (name: string, user = 'evcs', port = new URL(cluster.url).port) =>
    `postgres://${user}@127.0.0.1:${port}/${name}`;
  const check = (url: string) => evcs.run(['check'], { DATABASE_URL: url });
  async function query(url: string, ...statements: string[]) {
    const client = new pg.Client(url);
    await client.connect();
    try {
      for (const statement of statements) await client.query(statement);
    } finally {
      await client.end();
    }
  }

  test('a certificate is always verified, and each failure names a remedy that works', async () => {
    expect(await check(`${cluster.url}?sslmode=prefer`)).toEqual(
      oneLine('no TLS.*sslmode=disable'),
    );
    const [key, certificate] = [join(dir, 'server.key'), join(dir, 'server.crt')];
    const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
    await run('openssl', [
      'req',
      '-x509',
      '-newkey',
      'rsa:2048',
      '-nodes',
      '-keyout',
      key,
      '-out',
      certificate,
      ...subject,
    ]);
    await chown(key, uid, gid);
    await chmod(key, 0o600);
    await cluster.stop();
    await cluster.start({ fsync: 'off', ssl: 'on', ssl_key_file: key, ssl_cert_file: certificate });

    expect(await check(`${cluster.url}?sslmode=require`)).toEqual(
      oneLine('self-signed.*sslrootcert=FILE'),
    );
    expect(await check(`${cluster.url}?sslmode=require&sslrootcert=${dir}/missing`)).toEqual(
      oneLine('missing'),
    );
    const trusting = `${cluster.url}?sslrootcert=${certificate}`;
    await expect(
      connectPostgres(`${trusting}&sslmode=require`.replace('127.0.0.1', 'localhost'), silent).then(
        ({ close }) => close(),
      ),
    ).resolves.toBeUndefined();
    expect(await check(`${trusting}&sslmode=verify-ca&uselibpqcompat=true`)).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  test.skipIf(!pgbouncer)(
    'PgBouncer works in session mode, with the time limit, and is refused in transaction mode',
    async () => {
      await query(cluster.url, 'create database pooled');
      const port = String(await freePorts(1));
      const target = `host=127.0.0.1 port=${new URL(cluster.url).port} dbname=pooled user=evcs`;
      const settings = `[databases]\nsession = ${target} pool_mode=session\ntransaction = ${target} pool_mode=transaction\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\ndefault_pool_size = 30\n`;
      await writeFile(join(dir, 'pgbouncer.ini'), settings);
      const pooler = spawn(pgbouncer ?? '', ['pgbouncer.ini'], {
        cwd: dir,
        uid,
        gid,
        stdio: 'ignore',
      });
      await using _stop = {
        [Symbol.asyncDispose]: async () => {
          if (pooler.kill()) await once(pooler, 'close');
        },
      };
      await vi.waitFor(() => query(urlOf('session', 'evcs', port), 'select 1'), 20_000);

      await using server = await evcs.serve({
        DATABASE_URL: urlOf('session', 'evcs', port),
        EVCS_PORT: String(await freePorts(4)),
      });
      expect(await server.stop()).toBe(0);
      const database = await connectPostgres(urlOf('session', 'evcs', port), silent, 1);
      await using _open = { [Symbol.asyncDispose]: database.close };
      await expect(sql`select pg_sleep(30)`.execute(database.apiDb)).rejects.toThrow(
        'statement timeout',
      );
      const heard = vi.fn();
      await database.listen('news', heard, heard);
      await sql`notify news, 'live'`.execute(database.db);
      await vi.waitFor(() => expect(heard).toHaveBeenCalledWith('live'), 20_000);

      expect(await check(urlOf('transaction', 'evcs', port))).toEqual(
        oneLine('transaction mode.*pool_mode = session'),
      );
    },
  );

  test("a wrong locale or encoding is named, and the docs' command gives Chinese its trigrams", async () => {
    await query(
      cluster.url,
      `create database plain template template0 locale 'C'`,
      `create database bytes template template0 locale 'C' encoding 'SQL_ASCII'`,
    );
    expect(await check(urlOf('plain'))).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/LC_CTYPE\) is C.*--locale C.UTF-8/),
    });
    expect(await check(urlOf('bytes'))).toEqual(oneLine('encoding is SQL_ASCII.*createdb'));

    const docs = await readFile(
      join(import.meta.dirname, '../../../../docs/deployment.md'),
      'utf8',
    );
    const flags = /-- createdb (.*)/.exec(docs)?.[1]?.split(' ') ?? [];
    await run('createdb', ['--maintenance-db', cluster.url, ...flags]);
    expect(await check(urlOf('evcs'))).toMatchObject({ status: 0, stderr: '' });
    await query(urlOf('evcs'), `do $$ begin assert cardinality(show_trgm('充电站')) > 0; end $$`);
  });

  test('a role that does not own the schema gets one line, and a reporting role keeps its grants through a restore', async () => {
    await query(cluster.url, 'create database kept', 'create role reporter login');
    expect(await check(urlOf('kept', 'reporter'))).toEqual(
      oneLine('must own the database.*ALTER DATABASE'),
    );
    const env = { DATABASE_URL: urlOf('kept') };
    await evcs.run(['operator', 'add', 'MA0000001', '--name', '示例'], env);
    expect(await check(urlOf('kept', 'reporter'))).toEqual(oneLine('must own the database'));
    await query(
      env.DATABASE_URL,
      'grant select on stations, orders to reporter',
      'grant select (name) on operators to reporter',
    );
    expect(await evcs.run(['backup', 'kept.evcs'], env)).toMatchObject({ status: 0 });
    expect(await evcs.run(['restore', 'kept.evcs', '--replace'], env)).toMatchObject({ status: 0 });
    await query(
      urlOf('kept', 'reporter'),
      'table stations',
      'table orders',
      'select name from operators',
    );
    await expect(query(urlOf('kept', 'reporter'), 'table operators')).rejects.toThrow(
      'permission denied',
    );
  });
});
