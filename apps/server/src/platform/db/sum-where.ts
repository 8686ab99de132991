import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';

/** Zero where no row counts. */
export const sumWhere = (
  column: string,
  counts: Expression<SqlBool> = sql`true`,
): RawBuilder<number> => sql`coalesce(sum(${sql.ref(column)}) filter (where ${counts}), 0)`;
