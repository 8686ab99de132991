import { sql } from 'kysely';
import type { Db } from './db.ts';

/** Bookkeeping, sums and logs, whose rows would only bury what a person changed. */
const unwatched = [
  'migrations',
  'installation',
  'files',
  'sessions',
  'order_keys',
  'idempotency_keys',
  'cleared_notices',
  'issued_report_figures',
  '(audit|import)_.*',
  '.*_(usage|sums|log|tokens|codes|counters)',
];

/** Gives each table the trigger that feeds the audit trail. Outside an audited transaction it does not fire. */
export async function watchTables(tx: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class
    where relnamespace = current_schema()::regnamespace and relkind in ('r', 'p') and not relispartition
      and relname !~ ${`^(${unwatched.join('|')})$`}
      and not exists (select from pg_trigger where tgrelid = pg_class.oid and tgname = 'audit')`.execute(
    tx,
  );
  for (const { name } of rows) {
    await sql`
      create trigger audit after insert or update or delete on ${sql.id(name)} for each row
      when (current_setting('evcs.audit_entry', true) <> '') execute function record_change(${sql.lit(name)})`.execute(
      tx,
    );
  }
}
