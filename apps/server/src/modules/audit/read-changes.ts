import { isDeepStrictEqual } from 'node:util';
import { changesPerPage, type RecordChange } from '@evcs/contract/system-log';
import { maskText } from '@evcs/domain/masking';
import { sql } from 'kysely';
import { hasId } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { ifKnown } from '../../platform/if-known.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { describeValue } from './describe-value.ts';
import { columnLabels, tableLabels } from './labels.ts';
import { maskValue } from './mask-values.ts';
import { mayRead } from './may-read.ts';
import { nameOfRecord } from './name-of-record.ts';
import { nameReferences } from './name-references.ts';

const columnOrder = Object.keys(columnLabels);
const rankOf = (column: string): number =>
  column in columnLabels ? columnOrder.indexOf(column) : columnOrder.length;

/** One page of an entry's changed records, in words. */
export async function readChanges(
  db: Db,
  viewer: Viewer,
  { id: entryId, page }: { id: string; page: number },
): Promise<{ changeCount: number; changes: RecordChange[] }> {
  const { language } = viewer;
  const ofEntry = db
    .selectFrom('auditChanges')
    .where(hasId('entryId', entryId))
    // A record that was only looked at gives the entry its subject, and is no change.
    .where(sql<boolean>`before is distinct from after`)
    .where(mayRead(viewer));
  const { changeCount } = await ofEntry
    .select(({ fn }) => fn.countAll<number>().as('changeCount'))
    .executeTakeFirstOrThrow();
  const rows = await ofEntry
    .selectAll()
    .select(nameOfRecord.as('name'))
    .orderBy('id')
    .limit(changesPerPage)
    .offset((page - 1) * changesPerPage)
    .execute();
  const nameOf = await nameReferences(db, rows);

  const changes = rows.map(({ id, tableName: table, name, before, after }): RecordChange => {
    const show = (column: string, value: unknown): string | null =>
      nameOf(table, column, value) ??
      describeValue(table, column, maskValue(column, value), language);
    return {
      id: String(id),
      table,
      tableLabel: tableLabels[table]?.[language] ?? table,
      name: ifKnown(name, maskText),
      operation: before ? (after ? 'changed' : 'removed') : 'added',
      fields: Object.keys({ ...before, ...after })
        .filter((column) => column !== 'version')
        // Compared before masking, which can make two numbers look alike.
        .filter((column) => !isDeepStrictEqual(before?.[column] ?? null, after?.[column] ?? null))
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map((column) => ({
          column,
          label: columnLabels[column]?.[language] ?? column,
          before: show(column, before?.[column]),
          after: show(column, after?.[column]),
        })),
    };
  });
  return { changeCount, changes };
}
