import type { Tone } from '@evcs/domain/enums';
import type { Labels, Text } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { exportOptions, exportTypes } from './base/export.ts';
import {
  byId,
  freeText,
  instant,
  operatorId,
  operatorRef,
  reason,
  recordId,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import {
  choice,
  columnOutcome,
  fileTotal,
  importQuestion,
  importSummary,
  leftOutRow,
} from './import-account.ts';
import { type ImportKind, importKind as kind, readOptions as options } from './import-options.ts';

export const uploadLimits = { pieceBytes: 512 * 1024, fileMegabytes: 256, keptDays: 7 };

export const importKinds: Record<ImportKind, Text> = {
  orders: { zh: '订单', en: 'Orders' },
  stations: { zh: '充电站', en: 'Stations' },
};

/** The states in which a job is working on the import, or is about to. */
export const busyStates = ['reading', 'checking', 'storing', 'withdrawing'] as const;
const state = z.enum([
  ...busyStates,
  'uploading',
  'mapping',
  'checked',
  'done',
  'stopped',
  'failed',
  'withdrawn',
]);
export type ImportState = z.output<typeof state>;

export const isBusy = (given: ImportState): boolean => busyStates.some((busy) => busy === given);

export const importStates: Record<ImportState, Text & { tone: Tone }> = {
  uploading: { zh: '上传中', en: 'Uploading', tone: 'neutral' },
  reading: { zh: '读取中', en: 'Reading', tone: 'info' },
  mapping: { zh: '待核对列', en: 'Columns to confirm', tone: 'neutral' },
  checking: { zh: '检查中', en: 'Checking', tone: 'info' },
  checked: { zh: '待导入', en: 'Checked', tone: 'neutral' },
  storing: { zh: '导入中', en: 'Importing', tone: 'info' },
  done: { zh: '已导入', en: 'Imported', tone: 'success' },
  stopped: { zh: '已中止', en: 'Stopped', tone: 'warning' },
  failed: { zh: '已拒收', en: 'Refused', tone: 'danger' },
  withdrawing: { zh: '撤回中', en: 'Withdrawing', tone: 'info' },
  withdrawn: { zh: '已撤回', en: 'Withdrawn', tone: 'neutral' },
};

const optionsInQuery = z
  .string()
  .max(8000)
  .default('{}')
  .describe('The options of a check, as JSON')
  .transform((text): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  })
  .pipe(options);

const count = z.int().nullable();

const fileImport = z.object({
  id: recordId,
  ...operatorRef,
  kind,
  fileName: z.string(),
  state,
  sentBy: z.string(),
  fromCommandLine: z.boolean(),
  createdAt: instant,
  read: count,
  created: count,
  updated: count,
  unchanged: count,
  rejected: count,
  withdrawn: count,
  withdrawable: z.boolean(),
});
export type FileImport = z.output<typeof fileImport>;

const remark = z.object({
  sheet: z.string().nullable(),
  line: z.int(),
  column: z.string().nullable(),
  value: z.string().nullable(),
  cause: z.string(),
});
export type Remark = z.output<typeof remark>;

const detail = fileImport.extend({
  options,
  hasFile: z.boolean().describe('The caller sent the file, and it is still kept'),
  progress: z.object({ done: z.int(), total: count }).nullable(),
  failure: z.string().nullable(),
  warnings: count,
  rejectedRows: z.array(remark).describe('The first 100'),
  warningRows: z.array(remark).describe('The first 100'),
  questions: z
    .array(importQuestion)
    .describe("What the last check asks. For the file's sender only"),
  columns: z.array(columnOutcome),
  leftOutRows: z.array(leftOutRow).describe('The first 100 totals, notes and signatures'),
  fileTotals: z.array(fileTotal).describe('At most 100, those that disagree first'),
  summary: importSummary.nullable(),
  obstacle: z
    .string()
    .nullable()
    .describe('Why the caller may not store it, such as that its operator is still testing'),
  withdrawnBy: z.string().nullable(),
  withdrawalReason: freeText,
});
export type ImportDetail = z.output<typeof detail>;

const preview = z.object({
  line: z.int().describe("The header's"),
  isText: z.boolean().describe('It is no workbook, so it has an encoding'),
  fields: z.array(z.object({ name: z.string(), label: z.string(), units: z.array(z.string()) })),
  meanings: z
    .record(z.string(), z.array(choice))
    .describe('By field, what `words` may say that a word means'),
  columns: z.array(
    z.object({
      header: z.string(),
      key: z.string().describe('What `map` calls it'),
      samples: z.array(z.string()),
      field: z.string().nullable(),
      unit: z.string().nullable(),
      /** Why it is not read. */
      reason: freeText,
    }),
  ),
  problems: z
    .array(z.string())
    .describe('To be settled before the check. The questions are among them'),
  questions: z
    .array(importQuestion)
    .describe('Those that the first rows raise, but for words, which the check counts'),
});
export type ImportPreview = z.output<typeof preview>;

const reading = { method: 'GET', access: 'import:run' } as const;
const changing = { method: 'POST', access: 'import:run', output: byId } as const;
const aFile = { ...reading, output: z.unknown(), streams: Object.values(exportTypes) };
const wholeNumber = z.coerce.number<number | string>().int();

export const listImports = endpoint({
  ...reading,
  path: '/imports',
  summary: 'List imports, those of the command line too. `q` finds a file or a sender',
  input: listInput(['createdAt'], {
    operatorId: operatorId.optional(),
    kind: kind.optional(),
    state: state.optional(),
  }),
  output: pageOf(fileImport),
});

export const getImport = endpoint({
  ...reading,
  path: '/imports/{id}',
  summary: 'One import, with its progress and its findings',
  input: byId,
  output: detail,
});

export const getTemplate = endpoint({
  ...aFile,
  path: '/imports/template',
  summary: 'An empty file whose headers need no mapping',
  input: exportOptions.extend({ kind }),
});

export const getRefusedRows = endpoint({
  ...aFile,
  path: '/imports/{id}/refused-rows',
  summary: "A workbook of the refused rows, each with its reason. For the file's sender only",
  input: byId,
});

export const createImport = endpoint({
  ...changing,
  path: '/imports',
  summary: 'Announce a file, whose pieces follow',
  action: { zh: '上传导入文件', en: 'Send a file to import' },
  input: z.object({
    operatorId,
    kind,
    fileName: z.string().trim().min(1).max(255),
    fileBytes: wholeNumber.min(0),
  }),
});

export const uploadPiece = endpoint({
  ...changing,
  path: '/upload/import-piece',
  summary: 'Send 512 kB of the file, or its remainder. Once all is there, the file is read',
  input: byId.extend({
    position: wholeNumber.min(0).max(10_000).describe('From 0'),
    content: z.base64().max(Math.ceil(uploadLimits.pieceBytes / 3) * 4),
  }),
});

export const previewImport = endpoint({
  ...reading,
  path: '/imports/{id}/preview',
  summary: "The columns as these options would read them. For the file's sender only",
  input: byId.extend({ options: optionsInQuery }),
  output: preview,
});

export const checkImport = endpoint({
  ...changing,
  path: '/imports/{id}/check',
  summary: 'Start counting what would be created, changed and refused',
  action: { zh: '检查导入文件', en: 'Check a file to import' },
  input: byId.extend({ options }),
});

export const runImport = endpoint({
  ...changing,
  path: '/imports/{id}/run',
  summary: 'Start storing the good rows of a checked file, or resume a stopped import',
  action: { zh: '导入文件', en: 'Import a file' },
  input: byId,
});

export const cancelImport = endpoint({
  ...changing,
  path: '/imports/{id}/cancel',
  summary: 'Stop a check or an import after its current batch',
  action: { zh: '中止导入', en: 'Stop an import' },
  input: byId,
});

export const withdrawImport = endpoint({
  ...changing,
  access: 'import:withdraw',
  path: '/imports/{id}/withdraw',
  summary: 'Start removing the orders that an import created',
  action: { zh: '撤回导入的订单', en: "Withdraw an import's orders" },
  input: byId.extend({ reason }),
});

export const importLabels = {
  changed: { zh: '更新', en: 'Changed' },
  created: { zh: '新增', en: 'Created' },
  file: { zh: '文件', en: 'File' },
  refused: { zh: '拒收', en: 'Refused' },
  rows: { zh: '数据行', en: 'Rows' },
  sentAt: { zh: '上传时间', en: 'Sent at' },
  sentBy: { zh: '上传人', en: 'Sent by' },
  unchanged: { zh: '无变化', en: 'Unchanged' },
} satisfies Labels;
