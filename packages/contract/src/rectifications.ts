import {
  extensionStates,
  noticeCauses,
  noticeStatuses,
  noticeSteps,
  repairStates,
} from '@evcs/domain/rectifications';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { attachment, attachmentIds } from './attachments.ts';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  code,
  day,
  dayRangeFilters,
  freeText,
  instant,
  namedRecord,
  nothing,
  operatorRef,
  place,
  rangeInOrder,
  reason,
  recordId,
  version,
  whereFilters,
} from './base/fields.ts';
import { listInput, maxPageSize, pageOf } from './base/list.ts';

const status = z.enum(noticeStatuses);
const longText = z.string().trim().min(1).max(2000);

const evidence = z
  .object({
    connectors: z.int().describe('How many the notice names'),
    isMotorway: z.boolean(),
    days: z.int().nullable().describe('Of the longest outage, or of the silence'),
    month: z.string().nullable(),
    availability: z.number().nullable().describe("That month's. 0.25 is 25%"),
    silentSince: instant.nullable(),
  })
  .describe('As it stood at drafting');
export type NoticeEvidence = z.output<typeof evidence>;

const rules = z
  .object({
    dueDays: z.int(),
    repairHours: z.int(),
    silentHours: z.int(),
    extensionDays: z.int(),
    escalationDays: z.int(),
    lowAvailabilityPercent: z.number(),
  })
  .describe('The policy at drafting');
export type NoticeRules = z.output<typeof rules>;

const rectification = z.object({
  id: recordId,
  number: z.string().nullable().describe('Given at issue'),
  status,
  cause: z.enum(noticeCauses),
  ...operatorRef,
  ...place,
  station: namedRecord.nullable().describe('Null where it concerns the whole operator'),
  demand: freeText,
  evidence,
  dueOn: z.iso
    .date()
    .nullable()
    .describe("A draft's is the day that it would get if it were issued today"),
  overdue: z.boolean().describe('It is open, and no reply that still stands came by its due date'),
  onTime: z
    .boolean()
    .nullable()
    .describe('Of a closed notice: the accepted reply came by its due date'),
  extension: z.enum(extensionStates).nullable(),
  relapseOf: namedRecord.nullable().describe('The earlier notice, by its number'),
  draftedAt: instant,
  issuedAt: instant.nullable(),
  repliedAt: instant.nullable().describe('Of the reply that awaits review, or was accepted'),
  endedAt: instant.nullable().describe('When it was closed or withdrawn'),
});
export type Rectification = z.output<typeof rectification>;

export const noticeViews = [
  'issued',
  'open',
  'toReply',
  'overdue',
  'extension',
  'onTime',
  'late',
  'relapse',
] as const;
export type NoticeView = (typeof noticeViews)[number];

export const listRectifications = endpoint({
  method: 'GET',
  path: '/rectifications',
  summary: 'Rectification notices. Those that need someone come first, and drafts worst first',
  access: 'rectification:read',
  input: listInput(['priority', 'number', 'dueOn', 'issuedAt', 'draftedAt'], {
    status: status.optional(),
    cause: z.enum(noticeCauses).optional(),
    view: z
      .enum(noticeViews)
      .optional()
      .describe('`issued` is all that were issued and not withdrawn'),
    station: recordId.optional(),
    noCity: z.literal('yes').optional(),
    ...whereFilters,
    from: day.optional().describe('By the day of issue'),
    to: day.optional(),
  }).check(rangeInOrder),
  output: pageOf(rectification),
});

const namedConnector = z.object({
  id: recordId,
  code: z.string(),
  status: code.nullable(),
  since: instant.nullable().describe('Down since. For zero energy, its last order'),
});
export type NoticeConnector = z.output<typeof namedConnector>;

const repairCheck = z.object({
  checkedAt: instant,
  verdict: z.enum(['passed', 'failed', 'notApplicable']),
  needsStatus: z.boolean().describe('False for an operator that sends only files'),
  items: z.array(
    z.object({
      connector: namedRecord.nullable().describe("Null for the operator's feed"),
      state: z.enum(repairStates),
      upSince: instant.nullable(),
      orderAt: instant.nullable().describe('When its first order since then ended'),
    }),
  ),
});
export type RepairCheck = z.output<typeof repairCheck>;

const detail = rectification.extend({
  version,
  rules,
  connectors: z.array(namedConnector),
  address: z.string().nullable(),
  draftedBy: z.string().nullable().describe('Null for a nightly draft'),
  issuer: z.string().nullable().describe("The issuing official's department"),
  attachments: z.array(attachment),
  repair: repairCheck
    .nullable()
    .describe('As of now, or as it stood at closing. Null once withdrawn'),
  events: z.array(
    z.object({
      step: z.enum(noticeSteps),
      at: instant,
      by: z.string(),
      text: freeText,
      dueOn: z.iso.date().nullable().describe('The due date that was set, asked for or granted'),
      attachments: z.array(attachment),
    }),
  ),
});
export type RectificationDetail = z.output<typeof detail>;

export const getRectification = endpoint({
  method: 'GET',
  path: '/rectifications/{id}',
  summary: 'A notice, with its timeline and the check of its repair',
  access: 'rectification:read',
  input: byId,
  output: detail,
});

const span = z.object({ from: instant, to: instant, state: z.enum(['up', 'down']) });

export const getRectificationHistory = endpoint({
  method: 'GET',
  path: '/rectifications/{id}/history',
  summary:
    'When its first 100 connectors were up and down, from three days before its drafting until it ended',
  access: 'rectification:read',
  input: byId,
  output: z.object({
    from: instant,
    to: instant,
    rows: z.array(
      z.object({
        connector: namedRecord.nullable().describe("Null for the operator's feed"),
        spans: z.array(span).describe('Nothing is known of the time between them'),
      }),
    ),
  }),
});

const outcome = z.object({
  id: recordId,
  status,
  number: z.string().nullable(),
  dueOn: z.iso.date().nullable(),
});
const dueDays = z
  .int()
  .min(1)
  .max(365)
  .optional()
  .describe("From the day of issue. By default, the policy's");

export const draftRectification = endpoint({
  method: 'POST',
  path: '/rectifications',
  summary: 'Draft a notice. A station has one open notice for each cause',
  action: { zh: '起草整改通知', en: 'Draft a notice' },
  access: 'rectification:issue',
  input: z.object({
    station: recordId,
    cause: z.enum(noticeCauses),
    demand: longText,
    connectors: z.array(recordId).max(500).default([]).describe('Their opaque ids'),
    dueDays,
    attachments: attachmentIds,
  }),
  output: outcome,
});

export const editRectification = endpoint({
  method: 'PUT',
  path: '/rectifications/{id}',
  summary: 'Change a draft. The nightly job then leaves it alone',
  action: { zh: '修改整改通知草稿', en: 'Change a draft notice' },
  access: 'rectification:issue',
  input: byId.extend({ version, demand: longText, dueDays, attachments: attachmentIds }),
  output: outcome,
});

const stepOf = <
  const Access extends `rectification:${'issue' | 'review' | 'reply'}`,
  Shape extends z.ZodRawShape,
>(
  path: string,
  access: Access,
  zh: string,
  en: string,
  shape: Shape,
) =>
  endpoint({
    method: 'POST',
    path: `/rectifications/{id}/${path}`,
    summary: en,
    action: { zh, en },
    access,
    input: z.object({ id: recordId, ...shape }),
    output: outcome,
  });

export const issueRectification = stepOf(
  'issue',
  'rectification:issue',
  '下发整改通知',
  'Issue a notice',
  {},
);
export const withdrawRectification = stepOf(
  'withdraw',
  'rectification:issue',
  '撤销整改通知',
  'Withdraw a notice',
  {
    reason: reason.optional().describe('Needed once it has been issued'),
  },
);
export const acknowledgeRectification = stepOf(
  'acknowledge',
  'rectification:reply',
  '签收整改通知',
  'Acknowledge a notice',
  {},
);
export const replyToRectification = stepOf(
  'reply',
  'rectification:reply',
  '答复整改通知',
  'Reply to a notice',
  { text: longText, attachments: attachmentIds },
);
export const askExtension = stepOf(
  'ask-extension',
  'rectification:reply',
  '申请整改延期',
  'Ask once for more time',
  { dueOn: day, reason },
);
export const grantExtension = stepOf(
  'grant-extension',
  'rectification:review',
  '同意整改延期',
  'Grant more time',
  { reason: reason.optional() },
);
export const refuseExtension = stepOf(
  'refuse-extension',
  'rectification:review',
  '不同意整改延期',
  'Refuse more time',
  { reason },
);
export const returnRectification = stepOf(
  'return',
  'rectification:review',
  '退回整改答复',
  'Return a reply',
  { reason },
);
export const closeRectification = stepOf(
  'close',
  'rectification:review',
  '整改销号',
  'Close a notice',
  {
    reason: reason.optional().describe('Needed where the check of the repair has failed'),
  },
);

export const issueRectifications = endpoint({
  method: 'POST',
  path: '/rectifications/issue',
  summary: 'Issue several drafts, numbered in the order given. It is safe to repeat',
  action: { zh: '批量下发整改通知', en: 'Issue several notices' },
  access: 'rectification:issue',
  input: z.object({ ids: z.array(recordId).min(1).max(maxPageSize) }),
  output: z.object({
    items: z.array(
      z.object({
        id: recordId,
        outcome: z.enum(['issued', 'alreadyIssued', 'withdrawn', 'notFound']),
        number: z.string().nullable(),
      }),
    ),
  }),
});

const drafting = z.object({ finishedAt: instant.nullable(), isRunning: z.boolean() });

export const getDrafting = endpoint({
  method: 'GET',
  path: '/rectifications/drafting',
  summary: 'When the nightly job last finished',
  access: 'rectification:issue',
  input: nothing,
  output: drafting,
});

export const startDrafting = endpoint({
  method: 'POST',
  path: '/rectifications/drafting',
  summary: 'Run the nightly job now. It doubles nothing',
  action: { zh: '立即排查并起草整改通知', en: 'Look for causes of notices now' },
  access: 'rectification:issue',
  input: nothing,
  output: nothing,
});

const figures = z.object({
  issued: z.int().describe('Not counting the withdrawn'),
  open: z.int(),
  overdue: z.int(),
  closed: z.int(),
  onTime: z.int().describe('Closed on time'),
  medianDays: z.number().nullable().describe('From issue to the accepted reply'),
  relapses: z.int(),
});
const figuresRow = figures.extend({
  key: z.string().describe('Empty for notices that have no city'),
  name: z.string(),
});
export type RectificationFigures = z.output<typeof figuresRow>;

export const listRectificationFigures = endpoint({
  method: 'GET',
  path: '/rectifications/figures',
  summary: 'Notices by city or by operator, of those issued in a range',
  access: 'rectification:read',
  input: listInput(['issued', 'open', 'overdue', 'closed', 'onTime', 'medianDays', 'relapses'], {
    by: z.enum(['city', 'operator']).default('city'),
    cause: z.enum(noticeCauses).optional(),
    ...whereFilters,
    ...dayRangeFilters,
  }).check(rangeInOrder),
  output: pageOf(figuresRow).extend({ totals: figures }),
});

export const rectificationLabels = {
  notices: { zh: '整改通知', en: 'Rectification notices' },
  figures: { zh: '整改统计', en: 'Rectification figures' },
  number: { zh: '文号', en: 'Notice number' },
  cause: { zh: '整改事由', en: 'Cause' },
  demand: { zh: '整改要求', en: 'Demand' },
  evidence: { zh: '问题依据', en: 'Evidence' },
  dueOn: { zh: '整改期限', en: 'Due' },
  dueDays: { zh: '整改时限', en: 'Time allowed' },
  draftedAt: { zh: '起草时间', en: 'Drafted' },
  issuedAt: { zh: '下发时间', en: 'Issued at' },
  repliedAt: { zh: '答复时间', en: 'Replied at' },
  endedAt: { zh: '办结时间', en: 'Closed or withdrawn at' },
  relapseOf: { zh: '前次通知', en: 'Earlier notice' },
  repair: { zh: '平台核验', en: 'Repair check' },
  cityOrOperator: { zh: '地市或运营商', en: 'City or operator' },
  issued: { zh: '已下发', en: 'Issued' },
  open: { zh: '未办结', en: 'Still open' },
  toReply: { zh: '待答复', en: 'Awaiting a reply' },
  overdue: { zh: '逾期', en: 'Overdue' },
  extension: { zh: '延期待审批', en: 'More time asked for' },
  onTime: { zh: '按期销号', en: 'Closed on time' },
  late: { zh: '逾期销号', en: 'Closed late' },
  relapse: { zh: '复发', en: 'Relapse' },
  medianDays: { zh: '整改用时中位数', en: 'Median time to mend' },
} satisfies Labels;
