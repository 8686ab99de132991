import { sql } from 'kysely';
import type { Db } from './db.ts';
import type { AuditedTables } from './table-policy.ts';

/**
 * Gives each audited table the trigger that feeds the audit trail, and takes it from any other. Its
 * arguments are the table's name and its secret columns. Outside an audited transaction it does not fire.
 */
export async function watchTables(tx: Db, tables: AuditedTables): Promise<void> {
  const { rows } = await sql<{ name: string; definition: string }>`
      select tgrelid::regclass::text as name, pg_get_triggerdef(oid) as definition
      from pg_trigger where tgname = 'audit' and tgparentid = 0 and pg_table_is_visible(tgrelid)`.execute(
    tx,
  );
  const present = new Map(rows.map(({ name, definition }) => [name, definition]));

  for (const name of new Set([...present.keys(), ...tables.keys()])) {
    const columns = tables.get(name)?.columns;
    const secrets = [...(columns ?? [])].filter(([, { kind }]) => kind === 'secret');
    const call = `record_change('${[name, ...secrets.map(([secret]) => secret)].join("', '")}')`;
    // Changing a trigger locks its table and would stall running servers, so an unchanged trigger is left
    // alone.
    if (columns && present.get(name)?.endsWith(call)) continue;
    await sql`drop trigger if exists audit on ${sql.id(name)}`.execute(tx);
    if (!columns) continue;
    await sql`
        create trigger audit after insert or update or delete on ${sql.id(name)} for each row
        when (current_setting('evcs.audit_entry', true) <> '') execute function ${sql.raw(call)}`.execute(
      tx,
    );
  }
}
