import { sql } from 'kysely';

/** An index on `audit_changes` lists the same, in this order. */
const nameColumns = [
  'username',
  'name',
  'title',
  'order_no',
  'path',
  'code',
  'reference',
  'rule_name',
];

/** What people call the record in a row of `audit_changes`, if it has a name at all. */
export const nameOfRecord = sql<string | null>`coalesce(${sql.join(
  nameColumns.map((column) => sql`coalesce(after, before) ->> ${sql.lit(column)}`),
)})`;
