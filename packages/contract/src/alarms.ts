import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  dayRangeFilters,
  freeText,
  instant,
  operatorId,
  operatorRef,
  rangeInOrder,
  recordId,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

const alarm = z.object({
  id: recordId,
  ...operatorRef,
  kind: code,
  cause: z.string(),
  raisedAt: instant,
  endedAt: instant.nullable().describe('When its cause ended'),
  status: code,
  handledAt: instant.nullable(),
  handledBy: z.string().nullable(),
  note: freeText,
  webhook: z.enum(['waiting', 'sent', 'failed']).nullable().describe('Null if none was set'),
  webhookFailure: z.string().nullable(),
});
export type Alarm = z.output<typeof alarm>;

export const listAlarms = endpoint({
  method: 'GET',
  path: '/alarms',
  summary:
    'List alarms. `q` searches operator and note; `from` and `to` go by when they were raised',
  access: 'alarm:read',
  input: listInput(['raisedAt', 'endedAt'], {
    ...dayRangeFilters,
    operatorId: operatorId.optional(),
    kind: codeFilter.optional(),
    status: codeFilter.optional(),
    episode: z.enum(['ongoing', 'ended']).optional(),
  }).check(rangeInOrder),
  output: pageOf(alarm),
});

export const handleAlarm = endpoint({
  method: 'POST',
  path: '/alarms/{id}/handle',
  summary: 'Mark an alarm as handled. It is not raised again until its cause has ended',
  action: { zh: '处理告警', en: 'Handle an alarm' },
  access: 'alarm:handle',
  input: byId.extend({ note: z.string().trim().min(1).max(500) }),
  output: z.null(),
});

export const alarmLabels = {
  causeEnded: { zh: '恢复时间', en: 'Cause ended' },
  handledAt: { zh: '处理时间', en: 'Handled' },
  kind: { zh: '告警类型', en: 'Kind' },
  note: { zh: '处理说明', en: 'Note' },
  raisedAt: { zh: '告警时间', en: 'Raised' },
  status: { zh: '处理状态', en: 'Status' },
  webhook: { zh: '推送', en: 'Webhook' },
  webhookFailure: { zh: '推送失败原因', en: 'Webhook failure' },
} satisfies Labels;
