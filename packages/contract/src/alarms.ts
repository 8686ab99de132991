import * as z from 'zod';
import { endpoint } from './endpoint.ts';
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
} from './fields.ts';
import { listInput, pageOf } from './list.ts';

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
