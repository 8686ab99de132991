import { audiences } from '@evcs/domain/audiences';
import type { Tone } from '@evcs/domain/enums';
import type { Labels, Text } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, dayRangeFilters, instant, rangeInOrder, recordId } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

const kind = z.enum(['sign-in', 'change', 'export', 'refusal']);
export type LogKind = z.output<typeof kind>;

export const logKinds: Record<LogKind, Text> = {
  'sign-in': { zh: '登录', en: 'Sign-in' },
  change: { zh: '操作', en: 'Change' },
  export: { zh: '导出', en: 'Export' },
  refusal: { zh: '拒绝的调用', en: 'Refused call' },
};

export const logEntry = z.object({
  id: recordId,
  time: instant,
  kind,
  action: z.string(),
  subject: z
    .string()
    .nullable()
    .describe('The name of the first record that it changed, else the id that the call named'),
  succeeded: z.boolean(),
  detail: z.string().nullable().describe('Why it failed, or what an export was asked for'),
  apiKey: z.string().nullable().describe('The name of the key that made the call'),
  username: z.string(),
  audience: z.enum(audiences).nullable().describe('Null for the command line'),
  address: z.string().nullable(),
});
export type LogEntry = z.output<typeof logEntry>;

const recordChange = z.object({
  id: recordId,
  table: z.string(),
  tableLabel: z.string(),
  name: z.string().nullable(),
  operation: z.enum(['added', 'changed', 'removed']),
  fields: z
    .array(
      z.object({
        column: z.string(),
        label: z.string(),
        before: z.string().nullable(),
        after: z.string().nullable(),
      }),
    )
    .describe('Those that differ, in words, with phones and ID numbers masked'),
});
export type RecordChange = z.output<typeof recordChange>;

export const changesPerPage = 20;

export const listLogEntries = endpoint({
  method: 'GET',
  path: '/system-log',
  summary:
    'List sign-ins, changes, exports and refused calls. An account with a limited scope gets only its own',
  access: 'audit:read',
  input: listInput(['time'], {
    ...dayRangeFilters,
    kind: kind.optional(),
    result: z.enum(['succeeded', 'failed']).optional(),
    username: z.string().trim().max(64).optional(),
  }).check(rangeInOrder),
  output: pageOf(logEntry),
});

export const getLogEntry = endpoint({
  method: 'GET',
  path: '/system-log/{id}',
  summary: `One entry, and the records that it changed, ${changesPerPage} to a page`,
  access: 'audit:read',
  input: byId.extend({
    page: z.coerce.number<number | string>().int().min(1).max(1_000_000).default(1),
  }),
  output: logEntry.extend({ changeCount: z.int(), changes: z.array(recordChange) }),
});

export const logLabels = {
  account: { zh: '账号', en: 'Account' },
  detail: { zh: '原因或条件', en: 'Cause or filters' },
  event: { zh: '事件', en: 'Event' },
  ipAddress: { zh: 'IP 地址', en: 'IP address' },
  madeFrom: { zh: '来源', en: 'Made from' },
  record: { zh: '操作对象', en: 'Record' },
} satisfies Labels;

export const logResults = {
  succeeded: { label: { zh: '成功', en: 'Succeeded' }, tone: 'success' },
  failed: { label: { zh: '失败', en: 'Failed' }, tone: 'danger' },
} satisfies Record<string, { label: Text; tone: Tone }>;
