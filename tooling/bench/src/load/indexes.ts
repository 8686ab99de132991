import { query } from '../database.ts';

const largeTables =
  '^(stations|piles|connectors|order_keys|audit_.*|station_availability|member_orders|ledger_.*)$';

/** Drops the large tables' indexes, but for those that foreign keys need. Gives the statements that restore them. */
export async function dropIndexes(url: string): Promise<string[]> {
  const indexes = await query<{ drop: string; restore: string }>(
    url,
    `select
      case when conname is null then format('drop index %s', indexrelid::regclass)
        else format('alter table %I drop constraint %I', relname, conname) end as drop,
      pg_get_indexdef(indexrelid) || case when conname is null then '' else
        format('; commit; alter table %I add %s using index %I', relname, case contype when 'p' then 'primary key' else 'unique' end, conname)
      end as restore
    from pg_index join pg_class on pg_class.oid = indrelid left join pg_constraint on conindid = indexrelid
    where relnamespace = 'public'::regnamespace and relname ~ '${largeTables}'
      and not exists (select from pg_constraint where conindid = indexrelid and contype = 'f')
    order by relname ~ 'order_keys' desc, relname`,
  );
  await query(url, indexes.map(({ drop }) => drop).join(';'));
  return indexes.map(({ restore }) => restore);
}

/** Rows were loaded with ids of their own, which the sequences must pass. */
export const advanceSequences = [
  'stations',
  'piles',
  'connectors',
  'order_keys',
  'members',
  'ledger_transfers',
]
  .map((table) => `select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`)
  .join(';');
