import {
  type ImportKind,
  importLabels,
  type ImportOptions,
  type ImportState,
} from '@evcs/contract/imports';
import { labels } from '@evcs/contract/labels';
import type { Audience } from '@evcs/domain/audiences';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

export interface StoredRemark {
  sheet: string | null;
  line: number;
  column?: string | undefined;
  value?: string | undefined;
  cause: Text;
}

type Count = 'read' | 'created' | 'updated' | 'unchanged' | 'rejected' | 'warnings';

interface ImportTables {
  imports: {
    id: Generated<number>;
    operatorId: string;
    kind: ImportKind;
    fileName: string;
    fileBytes: number | null;
    state: ImportState;
    turn: Generated<number>;
    options: Generated<ImportOptions>;
    /** Of the header row, to know a later file of the same layout. */
    headers: { names: string[] } | null;
    progress: { done: number; total: number | null } | null;
    report: (Record<Count, number> & Record<'rejectedRows' | 'warningRows', StoredRemark[]>) | null;
    failure: Text | null;
    accountId: number | null;
    /** Null for the command line. */
    audience: Audience | null;
    sentBy: string;
    createdAt: Date;
    /** Its last sign of life. */
    seenAt: Date;
    withdrawn: number | null;
    withdrawnBy: string | null;
    withdrawalReason: string | null;
  };
  importPieces: { importId: number; position: number; bytes: Uint8Array };
  importOpenings: { importId: number; rows: string };
  importRefusals: { id: Generated<number>; importId: number; headers: string; rows: string };
  importBatches: { id: Generated<number>; importId: number; billedAt: Date; orderNos: string[] };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends ImportTables {}
}

export const importTables: TablePolicies<ImportTables> = {
  imports: {
    label: { zh: '文件导入', en: 'Import' },
    readWith: 'audit:read',
    columns: {
      audience: column.audience(labels.console),
      accountId: column.reference(labels.user, 'accounts', { name: 'username' }),
      operatorId: column.plain(labels.operator),
      state: column.plain(labels.state),
      kind: column.plain(labels.kind),
      createdAt: column.plain(labels.createdAt),
      id: column.plain(labels.id),
      fileName: column.plain(importLabels.file),
      fileBytes: column.plain({ zh: '文件大小', en: 'File size' }, 'bytes'),
      turn: column.plain({ zh: '处理轮次', en: 'Attempt' }),
      options: column.plain({ zh: '导入选项', en: 'Options' }),
      headers: column.plain({ zh: '表头', en: 'Headers' }),
      progress: column.plain({ zh: '进度', en: 'Progress' }),
      report: column.plain(labels.result),
      failure: column.plain(labels.failureCause),
      sentBy: column.plain(importLabels.sentBy),
      seenAt: column.plain({ zh: '最近处理时间', en: 'Last worked on' }),
      withdrawn: column.plain({ zh: '撤回订单数', en: 'Orders withdrawn' }),
      withdrawnBy: column.plain({ zh: '撤回人', en: 'Withdrawn by' }),
      withdrawalReason: column.plain({ zh: '撤回原因', en: 'Reason for withdrawing' }),
    },
  },
  importPieces: 'unaudited',
  importOpenings: 'unaudited',
  importRefusals: 'unaudited',
  importBatches: 'unaudited',
};
