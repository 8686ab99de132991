import { randomBytes } from 'node:crypto';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, expect, inject, test } from 'vitest';
import { registry } from '../../modules.ts';
import { checkBooks } from '../../modules/checks/check-books.ts';
import { bookBills } from '../../modules/orders/bills/book-bills.ts';
import { closing, startBackupScene } from '../../testing/backup-scene.ts';
import { emptyDatabase } from '../../testing/empty-database.ts';
import { aBill, operatorId } from '../../testing/examples.ts';
import { fingerprint, rulesOf } from '../../testing/fingerprint.ts';
import { createDatabase, dropDatabase, urlOf } from '../../testing/postgres.ts';
import { onPostgres } from '../../testing/test-platform.ts';
import { readConfig } from '../config.ts';
import type { Db } from '../db/db.ts';
import { startEmbedded } from '../db/embedded/embedded.ts';
import { migrations } from '../db/migrations/index.ts';
import { connectPostgres } from '../db/postgres/postgres.ts';
import { forgetKeysJob } from '../idempotency.ts';
import { createVault } from '../vault.ts';
import { backUp } from './back-up.ts';
import { openArchive } from './read-archive.ts';
import { requireUsable } from './refusals.ts';

const { source, services, folder, backupOf, restoreTo, close } = await startBackupScene();
afterAll(close);

// Text that trips careless formats, and more bytes than one piece holds.
const awkward = 'a\tb\r\n\\.\n\\N \u2028 "😀" {"sha256"';
await source.db.updateTable('members').set({ name: awkward }).execute();
for (const mediaType of ['one', 'two', 'three', 'four', 'five']) {
  const file = { mediaType, bytes: randomBytes(512 * 1024), ownerId: 1, createdAt: new Date() };
  await source.db.insertInto('files').values(file).execute();
}

const file = await backupOf(source);
const original = await fingerprint(source.db);

async function jobsOf(db: Db) {
  const { rows } = await sql`
    select to_jsonb(job) - '{id, created_on, keep_until, start_after}'::text[] as job, start_after
    from pgboss.job order by name, singleton_key`.execute(db);
  return rows;
}

function withLaterMigration(script: string): Disposable {
  migrations['9999-later'] = script;
  return { [Symbol.dispose]: () => delete migrations['9999-later'] };
}

test('a restore gives back every row, sequence, rule and waiting job', async () => {
  await using target = closing(await emptyDatabase());
  await restoreTo(target, file);

  expect(await fingerprint(target.db)).toEqual(original);
  expect(original).toMatchObject({
    booked_orders_2026_04: expect.stringMatching(/^1 /),
    files: expect.stringMatching(/^6 /),
    import_pieces: expect.stringMatching(/^1 /),
    order_keys_id_seq: expect.stringMatching(/^[1-9]/),
  });
  expect(await rulesOf(target.db)).toEqual(await rulesOf(source.db));
  expect(await jobsOf(target.db)).toEqual(await jobsOf(source.db));
  expect(JSON.stringify(await jobsOf(target.db))).toContain(forgetKeysJob.name);
  expect(await checkBooks({ ...target, registry })).toEqual([]);
});

test.runIf(onPostgres)(
  'it goes to the embedded database, and back to an ordinary owner',
  async () => {
    await using embedded = closing(await startEmbedded({}));
    await restoreTo(embedded, file);
    expect(await fingerprint(embedded.db)).toEqual(original);

    await using held = new AsyncDisposableStack();
    const serverUrl = inject('serverUrl');
    const name = await createDatabase(serverUrl);
    const url = new URL(urlOf(serverUrl, name));
    // A role that is no superuser is an ordinary owner already.
    const { rows } = await sql`select from pg_user where usename = user and usesuper`.execute(
      source.db,
    );
    if (rows.length > 0) {
      await sql`create role ${sql.id(name)}`.execute(source.db);
      held.defer(async () => {
        await sql`drop role ${sql.id(name)}`.execute(source.db);
      });
      await sql`alter database ${sql.id(name)} owner to ${sql.id(name)}`.execute(source.db);
      url.searchParams.set('options', `-c role=${name} -c datestyle=german`);
    }
    held.defer(() => dropDatabase(serverUrl, name));
    const owned = held.use(closing(await connectPostgres(url.href, services.log)));

    await restoreTo(owned, await backupOf(embedded));
    await restoreTo(owned, await backupOf(owned), true);
    await sql`set datestyle = iso`.execute(owned.db);
    expect(await fingerprint(owned.db)).toEqual(original);
  },
);

test('data is replaced only on request, all or nothing, and migrates to a later release', async () => {
  await using target = closing(await emptyDatabase());
  const { db } = target;
  await restoreTo(target, file);
  await db.updateTable('members').set({ name: 'changed since' }).execute();
  const before = await fingerprint(db);
  await expect(restoreTo(target, file)).rejects.toThrow(
    'already holds data (accounts: 4, operators: 1)',
  );
  {
    using _failing = withLaterMigration('perform 1 / 0;');
    await expect(restoreTo(target, file, true)).rejects.toThrow('division by zero');
  }
  expect(await fingerprint(db)).toEqual(before);

  let laterFile: string;
  {
    using _later = withLaterMigration('alter table members rename name to full_name;');
    await restoreTo(target, file, true);
    const { rows } = await sql`select full_name from members`.execute(db);
    expect(rows).toEqual([{ fullName: awkward }]);
    laterFile = await backupOf(target);
  }
  await expect(restoreTo(target, file, true)).rejects.toThrow('the database is newer');
  await expect(backupOf(target)).rejects.toThrow('the database is newer');
  const { manifest } = await openArchive(laterFile);
  expect(() => requireUsable(manifest, services.config, false)).toThrow(/the backup.* is newer/);

  await sql`drop table installation`.execute(db);
  await expect(restoreTo(target, file, true)).rejects.toThrow("tables that are not evcs's");
});

test('a damaged file, or one that is no backup, is refused before it is used', async () => {
  const bytes = await readFile(file);
  const text = gunzipSync(bytes).toString();
  const zipped = (content: string) => gzipSync(content, { level: 1 });
  const middle = bytes.length >> 1;
  const cases: [Uint8Array | string, string][] = [
    [bytes.subarray(0, middle), 'is damaged or cut off'],
    [bytes.subarray(0, -1), 'is damaged or cut off'],
    [bytes.with(middle, bytes.readUInt8(middle) ^ 1), 'is damaged or cut off'],
    [zipped(text.replace('LAST-OF-APRIL', 'LAST-OF-MARCH')), 'checksum is wrong'],
    [zipped(text.slice(0, text.lastIndexOf('{"sha256"'))), 'checksum is wrong or missing'],
    [zipped('{"format":"evcs-backup","formatVersion":2}\n'), 'newer format'],
    [zipped('{"format":"other"}\n'), 'is not an evcs backup'],
    ['name,city\n', 'is not an evcs backup'],
    ['', 'is not an evcs backup'],
  ];
  const bad = join(folder, 'bad');
  for (const [content, cause] of cases) {
    await writeFile(bad, content);
    await expect(openArchive(bad)).rejects.toThrow(cause);
  }
  await expect(openArchive(folder)).rejects.toThrow('is not a plain file');
});

test('a backup that the settings could not serve is refused', async () => {
  const key = 'k'.repeat(32);
  const { manifest } = await openArchive(file);
  const sealed = { ...manifest, sealedKey: createVault(key).seal('data key') };
  const attempt = (env: Record<string, string>, demo: boolean) => () =>
    requireUsable(sealed, readConfig({ EVCS_SECRET_KEY: key, ...env }), demo);

  expect(attempt({}, false)).not.toThrow();
  expect(attempt({ EVCS_SECRET_KEY: 'x'.repeat(32) }, false)).toThrow('EVCS_SECRET_KEY must be');
  expect(attempt({ EVCS_PROVINCE: '110000' }, false)).toThrow('the backup is of 330000');
  expect(attempt({}, true)).toThrow('leave out --demo');
});

test('a backup is private, overwrites only on request, and leaves nothing when it is stopped', async () => {
  const { mode, ino } = await stat(file);
  expect(mode & 0o777).toBe(0o600);
  const names = await readdir(folder);

  await expect(backUp(source, { file })).rejects.toThrow('add --overwrite');
  await expect(backUp(source, { file: folder, overwrite: true })).rejects.toThrow(
    'not a plain file',
  );
  const signal = AbortSignal.abort();
  await expect(backUp(source, { file, overwrite: true, signal })).rejects.toThrow('aborted');
  expect(await readdir(folder)).toEqual(names);
  expect((await stat(file)).ino).toBe(ino);
});

test.runIf(onPostgres)('a database that a server is using is not restored into', async () => {
  await expect(restoreTo(source, file, true)).rejects.toThrow('stop every evcs server first');
});

test.runIf(onPostgres)('a backup taken while bills are booked is of one moment', async () => {
  await sql`create table scratch as select 1 as one`.execute(source.db);
  const backup = backupOf(source);
  const progress = { isDone: false, booked: 0 };
  void Promise.allSettled([backup]).then(() => (progress.isDone = true));
  while (!progress.isDone) {
    const bills = [aBill(`MEANWHILE-${progress.booked++}`)];
    await bookBills(services, { operatorId, source: 'feed', bills });
  }

  await using target = closing(await emptyDatabase());
  expect(await restoreTo(target, await backup)).toMatchObject({ skippedTables: ['scratch'] });
  expect(await checkBooks({ ...target, registry })).toEqual([]);
  const { rows } = await sql`select id from order_keys except select id from orders`.execute(
    target.db,
  );
  expect(rows).toEqual([]);
  expect(progress.booked).toBeGreaterThan(1);
});
