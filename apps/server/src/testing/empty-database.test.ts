import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ensureMonths } from '../platform/db/partitions.ts';
import { emptyDatabase } from './empty-database.ts';

test("a test's database remembers none of an earlier test's partitions", async () => {
  const time = new Date('2026-06-15T12:00:00+08:00');
  for (const pool of ['db', 'db', 'apiDb', 'apiDb'] as const) {
    await using held = new AsyncDisposableStack();
    const db = held.adopt(await emptyDatabase(), ({ close }) => close())[pool];
    await sql`create table events (at timestamptz) partition by range (at)`.execute(db);
    await ensureMonths(db, 'events', [time]);
    const { numAffectedRows } = await sql`insert into events values (${time})`.execute(db);
    expect(numAffectedRows).toBe(1n);
  }
});
