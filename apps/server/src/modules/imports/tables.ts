import {
  type AnswerTopic,
  answerTopicLabels,
  type ImportKind,
  type ReadOptions,
} from '@evcs/contract/import-options';
import { importLabels, type ImportState } from '@evcs/contract/imports';
import { labels } from '@evcs/contract/labels';
import type { Audience } from '@evcs/domain/audiences';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';
import { answerLabels } from '@evcs/contract/import-answers';
import type { ImportReport } from './report.ts';

interface ImportTables {
  imports: {
    id: Generated<number>;
    operatorId: string;
    kind: ImportKind;
    fileName: string;
    fileBytes: number | null;
    state: ImportState;
    turn: Generated<number>;
    options: Generated<ReadOptions>;
    progress: { done: number; total: number | null } | null;
    report: ImportReport | null;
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
  importAnswers: {
    id: Generated<number>;
    operatorId: string;
    kind: ImportKind;
    about: AnswerTopic;
    field: string;
    subject: string;
    value: string;
    headers: string[];
    importId: number | null;
    answeredBy: string;
    answeredAt: Date;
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
  importAnswers: {
    label: { zh: '导入答复', en: 'Import answer' },
    readWith: 'audit:read',
    columns: {
      subject: column.plain(answerLabels.subject),
      value: column.plain(answerLabels.answer),
      about: column.word(answerLabels.about, answerTopicLabels),
      field: column.plain({ zh: '字段', en: 'Field' }),
      operatorId: column.plain(labels.operator),
      kind: column.plain(labels.kind),
      headers: column.plain(answerLabels.headers),
      importId: column.plain({ zh: '文件导入', en: 'Import' }),
      answeredBy: column.plain(answerLabels.answeredBy),
      answeredAt: column.plain(answerLabels.answeredAt),
      id: column.plain(labels.id),
    },
  },
  importPieces: 'unaudited',
  importOpenings: 'unaudited',
  importRefusals: 'unaudited',
  importBatches: 'unaudited',
};
