import type { ParsedInputOf } from '@evcs/contract/endpoint';
import {
  type FileImport,
  importKinds,
  importLabels,
  importStates,
  type listImports,
} from '@evcs/contract/imports';
import { labels, valueLabels } from '@evcs/contract/labels';
import type { Scope } from '@evcs/domain/scope';
import { sql } from 'kysely';
import { allOf, contains, equals, hasId, inScope } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { sheetOf } from '../../../platform/export/sheet.ts';
import { notFound } from '../../../platform/refusal.ts';
import type { Viewer } from '../../../platform/viewer.ts';

export type ImportRow = Row<'imports'>;
type NamedRow = ImportRow & { operatorName: string; hasOrders: boolean };

/** A file may hold data of any region, so an account that is limited to regions sees no imports. */
const selectImports = (db: Db, scope: Scope) =>
  db
    .selectFrom('imports')
    .selectAll('imports')
    .select([
      sql<string>`(select name from operators where id = imports.operator_id)`.as('operatorName'),
      sql<boolean>`exists (select from import_batches where import_id = imports.id)`.as(
        'hasOrders',
      ),
    ])
    .where(scope.kind === 'regions' ? sql<boolean>`false` : inScope('imports', scope));

export const requireImport = (db: Db, scope: Scope, id: string): Promise<NamedRow> =>
  selectImports(db, scope).where(hasId('imports.id', id)).executeTakeFirstOrThrow(notFound);

export const presentImport = ({ report, ...row }: NamedRow): FileImport => ({
  id: String(row.id),
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  kind: row.kind,
  fileName: row.fileName,
  state: row.state,
  sentBy: row.sentBy,
  fromCommandLine: row.audience === null,
  createdAt: row.createdAt.toISOString(),
  read: report?.read ?? null,
  created: report?.created ?? null,
  updated: report?.updated ?? null,
  unchanged: report?.unchanged ?? null,
  rejected: report?.rejected ?? null,
  withdrawn: row.withdrawn,
  withdrawable: row.hasOrders && (row.state === 'done' || row.state === 'stopped'),
});

export const importListing = (
  db: Db,
  { scope }: Viewer,
  { q, operatorId, kind, state }: ParsedInputOf<typeof listImports>,
): Listing<NamedRow, FileImport, 'createdAt'> => ({
  rows: selectImports(db, scope).where(
    allOf(
      contains(['imports.fileName', 'imports.sentBy'], q),
      equals('imports.operatorId', operatorId),
      equals('imports.kind', kind),
      equals('imports.state', state),
    ),
  ),
  sorts: { createdAt: 'createdAt' },
  defaultSort: '-createdAt',
  tieBreaker: 'id',
  present: presentImport,
});

const ways = { line: valueLabels.commandLine, screen: { zh: '页面', en: 'Screen' } };

export const importSheet = sheetOf<FileImport>({ zh: '导入记录', en: 'Imports' }, (column) => [
  column.time(importLabels.sentAt, (item) => item.createdAt),
  column.text(importLabels.file, (item) => item.fileName),
  column.text({ zh: '内容', en: 'Kind' }, (item, language) => importKinds[item.kind][language]),
  column.text(labels.operatorId, (item) => item.operatorId),
  column.text(labels.operator, (item) => item.operatorName),
  column.text(importLabels.sentBy, (item) => item.sentBy),
  column.text(
    { zh: '途径', en: 'Through' },
    (item, language) => ways[item.fromCommandLine ? 'line' : 'screen'][language],
  ),
  column.text(labels.status, (item, language) => importStates[item.state][language]),
  column.count(importLabels.rows, (item) => item.read),
  column.count(importLabels.created, (item) => item.created),
  column.count(importLabels.changed, (item) => item.updated),
  column.count(importLabels.unchanged, (item) => item.unchanged),
  column.count(importLabels.refused, (item) => item.rejected),
  column.count({ zh: '撤回', en: 'Withdrawn' }, (item) => item.withdrawn),
]);
