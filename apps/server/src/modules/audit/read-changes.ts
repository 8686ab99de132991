import { isDeepStrictEqual } from 'node:util';
import { changesPerPage, type RecordChange } from '@evcs/contract/system-log';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { hasId } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { column, type ColumnPolicy } from '../../platform/db/table-policy.ts';
import type { Row } from '../../platform/db/tables.ts';
import { describeValue, maskValue } from './describe-value.ts';
import { mayRead, nameInWords, type Reader } from './queries.ts';

type Reference = Extract<ColumnPolicy, { kind: 'reference' }>['to'];

/** Looks up today's names of the records that these values point at. One since removed has none. */
async function findNames(db: Db, pointers: { to: Reference; key: string }[]) {
  const names = new Map<string, string>();
  for (const [to, group] of Map.groupBy(pointers, (pointer) => pointer.to)) {
    const keys = group.map((pointer) => pointer.key);
    const { rows } = await sql<{ key: string; name: string }>`
      select * from (select ${sql.ref(to.key)}::text as key, ${sql.ref(to.name)} as name from ${sql.table(to.table)}) named
      where name is not null and ${isAnyOf('key', keys)}`.execute(db);
    for (const row of rows) names.set(`${to.table}/${row.key}`, row.name);
  }
  return names;
}

/** The fields that differ, in their declared order. A column that no longer exists is treated as a secret. */
function changedFields({ tables }: Reader, { tableName, before, after }: Row<'auditChanges'>) {
  const declared = tables.get(tableName)?.columns ?? new Map<string, ColumnPolicy>();
  return (
    [...new Set([...declared.keys(), ...Object.keys({ ...before, ...after })])]
      .map((name) => ({
        name,
        policy: declared.get(name) ?? column.secret({ zh: name, en: name }),
        values: [before, after].map((row): unknown => row?.[name] ?? null),
      }))
      // The values are compared before masking, which can make two numbers look alike.
      .filter(({ name, values }) => name !== 'version' && !isDeepStrictEqual(values[0], values[1]))
  );
}

/** One page of an entry's changed records, in words. */
export async function readChanges(
  db: Db,
  reader: Reader,
  { id: entryId, page }: { id: string; page: number },
): Promise<{ changeCount: number; changes: RecordChange[] }> {
  const { language, tables } = reader;
  const ofEntry = db
    .selectFrom('auditChanges')
    .where(hasId('entryId', entryId))
    // A record that was only looked at gives the entry its subject, and is no change.
    .where(sql<boolean>`before is distinct from after`)
    .where(mayRead(reader));
  const { changeCount } = await ofEntry
    .select(({ fn }) => fn.countAll<number>().as('changeCount'))
    .executeTakeFirstOrThrow();
  const rows = await ofEntry
    .selectAll()
    .orderBy('id')
    .limit(changesPerPage)
    .offset((page - 1) * changesPerPage)
    .execute();
  const changed = rows.map((row) => ({ ...row, fields: changedFields(reader, row) }));
  const names = await findNames(
    db,
    changed
      .flatMap(({ fields }) => fields)
      .flatMap(({ policy, values }) =>
        policy.kind === 'reference'
          ? values.map((value) => ({ to: policy.to, key: String(value) }))
          : [],
      ),
  );
  const show = (policy: ColumnPolicy, value: unknown): string | null =>
    (policy.kind === 'reference' ? names.get(`${policy.to.table}/${String(value)}`) : undefined) ??
    describeValue(policy, maskValue(policy, value), language);

  const changes = changed.map(({ id, tableName: table, before, after, fields }): RecordChange => ({
    id: String(id),
    table,
    tableLabel: tables.get(table)?.label[language] ?? table,
    name: nameInWords(reader, table, after ?? before ?? {}) ?? null,
    operation: before ? (after ? 'changed' : 'removed') : 'added',
    fields: fields.map(({ policy, values, ...field }) => ({
      column: field.name,
      label: policy.label[language],
      before: show(policy, values[0]),
      after: show(policy, values[1]),
    })),
  }));
  return { changeCount, changes };
}
