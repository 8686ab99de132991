import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listLogEntries, LogEntry } from '@evcs/contract/system-log';
import { maskText } from '@evcs/domain/masking';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import {
  allOf,
  type Condition,
  contains,
  equals,
  hasId,
  instantWithin,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { AuditedTables, NameOfRow } from '../../platform/db/table-policy.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Registry } from '../../platform/registry.ts';
import type { Caller, Viewer } from '../../platform/viewer.ts';
import { isRecord } from '@evcs/domain/json';

/** For a row of `audit_changes`. The log is no way round a permission, and hides a table that declares none. */
export function mayRead({ permissions, tables }: Reader) {
  const readable = [...tables].filter(
    ([, { readWith }]) => permissions.includes(readWith) || permissions.includes('audit:read-all'),
  );
  return isAnyOf(
    'tableName',
    readable.map(([name]) => name),
  );
}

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
  'file_name',
];

/** What people call the record in a row of `audit_changes`, if it has a name at all. */
const nameOfRecord = sql<string | null>`coalesce(${sql.join(
  nameColumns.map((column) => sql`coalesce(after, before) ->> ${sql.lit(column)}`),
)})`;

export interface Reader extends Viewer {
  accountId: number;
  tables: AuditedTables;
  jobs: Parameters<NameOfRow>[1]['jobs'];
}

/** A changed record's name in the reader's language. */
export function nameInWords(
  reader: Reader,
  table: string,
  row: Record<string, unknown>,
): string | undefined {
  const name =
    reader.tables.get(table)?.nameOf?.(row, reader) ??
    nameColumns.map((column) => row[column]).find((value) => value !== null && value !== undefined);
  const worded = isRecord(name) ? name[reader.language] : name;
  return typeof worded === 'string' ? maskText(worded) : undefined;
}

export const logReaderOf = (call: {
  viewer: Viewer;
  caller: Caller;
  registry: Registry;
}): Reader => ({
  ...call.viewer,
  accountId: call.caller.accountId,
  tables: call.registry.auditedTables,
  jobs: call.registry.workers.map(({ kind }) => kind),
});

type LogFilters = Omit<ParsedInputOf<typeof listLogEntries>, 'page' | 'pageSize' | 'sort'> & {
  accountId?: number;
};

const actionIn = ({ language }: Reader) => sql<string>`(action ->> ${sql.lit(language)})`;

/** A text in this many entries soon fills a page without an index. */
const manyMatches = 5000;

/** The indexes find the entries that could hold a rare text, so that only those have their subject looked up. */
async function couldContain(db: Db, reader: Reader, text: string): Promise<Condition> {
  const { rows } = await sql<{ id: number }>`
    select id from audit_entries where ${contains([actionIn(reader), 'username', 'address', 'subject'], text)}
    union all select entry_id from audit_changes where ${contains([nameOfRecord], text)}
    limit ${manyMatches}`.execute(db);
  return rows.length < manyMatches
    ? isAnyOf(
        'id',
        rows.map(({ id }) => id),
      )
    : undefined;
}

/** An entry has no place or operator to judge it by, so a limited scope reaches only one's own. */
const selectEntries = (db: Db, reader: Reader) =>
  db
    .selectFrom(
      db
        .selectFrom('auditEntries')
        .select([
          'id',
          'at',
          'kind',
          'succeeded',
          'accountId',
          'username',
          'audience',
          'address',
          'detail',
          'apiKey',
        ])
        .select([
          sql<{ table: string; row: Record<string, unknown> } | null>`(
            select json_build_object('table', table_name, 'row', coalesce(after, before)) from (
              select * from audit_changes where entry_id = audit_entries.id and ${mayRead(reader)} order by id limit 20
            ) first order by ${nameOfRecord} is null, id limit 1)`.as('record'),
          actionIn(reader).as('action'),
          sql<string | null>`coalesce((
            select ${nameOfRecord} from audit_changes
            where entry_id = audit_entries.id and ${mayRead(reader)} and ${nameOfRecord} is not null
            order by id limit 1
          ), subject)`.as('subject'),
        ])
        .as('entries'),
    )
    .selectAll()
    .where(
      allOf(reader.scope.kind === 'everything' ? undefined : equals('accountId', reader.accountId)),
    );

type EntryRow = InferResult<ReturnType<typeof selectEntries>>[number];

function presentEntry(
  reader: Reader,
  { id, at, subject, record, detail, ...entry }: EntryRow,
): LogEntry {
  const { language, tables } = reader;
  // A record without a name goes by its kind, and the id that the call named.
  const named = record
    ? (nameInWords(reader, record.table, record.row) ??
      [tables.get(record.table)?.label[language], subject].filter(Boolean).join(' '))
    : subject;
  return {
    ...entry,
    id: String(id),
    time: toIso(at),
    subject: ifKnown(named, maskText),
    detail: detail && maskText(detail[language]),
  };
}

export const logListing = async (
  db: Db,
  reader: Reader,
  { kind, result, username, accountId, q, ...range }: LogFilters,
): Promise<Listing<EntryRow, LogEntry, 'time'>> => ({
  rows: selectEntries(db, reader).where(
    allOf(
      instantWithin('at', range),
      equals('kind', kind),
      equals('succeeded', result && result === 'succeeded'),
      equals('accountId', accountId),
      username ? sql`lower(username) = lower(${username})` : undefined,
      q ? await couldContain(db, reader, q) : undefined,
      contains(['action', 'username', 'address', 'subject'], q),
    ),
  ),
  sorts: { time: 'at' },
  defaultSort: '-time',
  tieBreaker: 'id',
  isKeyed: true,
  present: (row) => presentEntry(reader, row),
});

export const findLogEntry = (db: Db, reader: Reader, id: string): Promise<LogEntry> =>
  selectEntries(db, reader)
    .where(hasId('id', id))
    .executeTakeFirstOrThrow(notFound)
    .then((row) => presentEntry(reader, row));
