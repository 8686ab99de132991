import { auditEvents, auditRules, auditStatuses } from '@evcs/domain/audit-findings';
import { noticeStatuses } from '@evcs/domain/rectifications';
import type { Labels, Text } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  day,
  freeText,
  instant,
  kwh,
  month,
  namedRecord,
  nothing,
  operatorRef,
  place,
  reason,
  recordId,
  version,
  whereFilters,
  yuan,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

const span = z.object({ id: recordId, orderNo: z.string(), startTime: instant, endTime: instant });
const onConnector = { order: span, connector: z.object({ id: recordId, code: z.string() }) };
const worst = 'The worst cases, at most ten';

/** This is stored with each finding, so a field that is added later must be optional. */
const evidence = z.discriminatedUnion('rule', [
  z.object({
    rule: z.literal('overlap'),
    overMinutes: z.number(),
    cases: z.array(z.object({ ...onConnector, first: span, seconds: z.number() })).describe(worst),
  }),
  z.object({
    rule: z.literal('idleOrder'),
    leastMinutes: z.number(),
    cases: z
      .array(
        z.object({
          ...onConnector,
          seconds: z.number(),
          idleSince: instant,
          idleUntil: instant.nullable(),
          chargingAt: instant.describe('A time at which this connector did report charging'),
        }),
      )
      .describe(worst),
  }),
  z.object({
    rule: z.literal('overPower'),
    factor: z.number(),
    leastMinutes: z.number(),
    cases: z
      .array(
        z.object({
          order: span,
          pile: z.object({ id: recordId, code: z.string() }),
          wh: z.number(),
          seconds: z.number(),
          addedSeconds: z.number().describe('Included in `seconds`, if a file gave whole minutes'),
          ratedW: z.number(),
        }),
      )
      .describe(worst),
  }),
  z.object({
    rule: z.literal('utilisation'),
    overPercent: z.number(),
    leastDays: z.number(),
    days: z.array(z.object({ day, seconds: z.number(), connectors: z.int() })),
    runs: z.array(z.object({ from: day, to: day })),
  }),
  z.object({
    rule: z.literal('energyLeap'),
    factor: z.number(),
    overKwh: z.number(),
    medianWeeks: z.int(),
    weeks: z.array(z.object({ monday: day, wh: z.number() })),
    leaps: z.array(z.object({ monday: day, wh: z.number(), medianWh: z.number() })),
  }),
  z.object({
    rule: z.literal('identicalOrders'),
    overPercent: z.number(),
    leastOrders: z.int(),
    leastKwh: z.number(),
    among: z.int(),
    groups: z
      .array(
        z.object({ wh: z.number(), seconds: z.number(), orders: z.int(), isOver: z.boolean() }),
      )
      .describe('The commonest pairs of energy and duration'),
  }),
  z.object({
    rule: z.literal('price'),
    lowest: z.number(),
    highest: z.number(),
    isLow: z.boolean(),
    fen: z.number(),
    wh: z.number(),
    days: z.array(z.object({ day, fen: z.number(), wh: z.number() })),
  }),
  z.object({
    rule: z.literal('twinStation'),
    withinMetres: z.number(),
    metres: z.number(),
    piles: z.int(),
    ratedW: z.number(),
    from: day,
    to: day,
  }),
]);
export type AuditEvidence = z.output<typeof evidence>;
export type EvidenceOf<Rule> = Extract<AuditEvidence, { rule: Rule }>;

const totals = { orders: z.int(), energyKwh: kwh.nullable() };

const auditFinding = z.object({
  id: recordId,
  version,
  rule: z.enum(auditRules),
  status: z.enum(auditStatuses),
  month: z.string(),
  stationId: z.string().describe("The operator's code for the station"),
  station: namedRecord,
  ...operatorRef,
  ...place,
  summary: z.string(),
  ...totals,
  latest: z
    .object(totals)
    .nullable()
    .describe('What the audit finds now, where that differs from what was decided on'),
  notice: z
    .object({ id: recordId, number: z.string().nullable(), status: z.enum(noticeStatuses) })
    .nullable()
    .describe('The latest rectification notice that asked the operator about it'),
  foundAt: instant,
});
export type AuditFinding = z.output<typeof auditFinding>;

export const listAuditFindings = endpoint({
  method: 'GET',
  path: '/audit-findings',
  summary: "List the data audit's findings. `q` searches the station's name and code",
  access: 'audit-finding:read',
  input: listInput(['foundAt', 'month', 'orders', 'energyKwh'], {
    ...whereFilters,
    rule: z.enum(auditRules).optional(),
    status: z.enum(auditStatuses).optional(),
    month: month.optional(),
    station: recordId.optional().describe("The station's `id`"),
  }),
  output: pageOf(auditFinding),
});

const auditFindingDetail = auditFinding.extend({
  evidence: evidence.describe('With the bounds that it was judged by. Units are in the names'),
  twin: z
    .object({ station: namedRecord, ...operatorRef })
    .nullable()
    .describe(
      "The earlier listing of a station that is listed twice, if it is in the caller's scope",
    ),
  history: z.array(
    z.object({
      at: instant,
      event: z.enum(auditEvents),
      actor: z.string().nullable(),
      reason: freeText,
      ...totals,
    }),
  ),
});
export type AuditFindingDetail = z.output<typeof auditFindingDetail>;

export const getAuditFinding = endpoint({
  method: 'GET',
  path: '/audit-findings/{id}',
  summary: 'A finding, with its evidence and its history',
  access: 'audit-finding:read',
  input: byId,
  output: auditFindingDetail,
});

const auditedOrder = z.object({
  id: recordId.describe("The order's `id`"),
  orderNo: z.string(),
  connectorId: z.string().nullable(),
  startTime: instant,
  endTime: instant,
  durationSeconds: z.int(),
  energyKwh: kwh.nullable(),
  totalAmount: yuan.nullable(),
});
export type AuditedOrder = z.output<typeof auditedOrder>;

export const listAuditedOrders = endpoint({
  method: 'GET',
  path: '/audit-finding-orders',
  summary: "List a finding's orders as they stood when it was last judged. `q` searches the number",
  access: 'audit-finding:read',
  input: listInput(['endTime', 'energyKwh'], { finding: recordId.describe('Its `id`') }),
  output: pageOf(auditedOrder),
});

const decision = (step: string, summary: string, action: Text) =>
  endpoint({
    method: 'POST',
    path: `/audit-findings/{id}/${step}`,
    summary,
    action,
    access: 'audit-finding:decide',
    input: byId.extend({ reason, version: version.optional() }),
    output: z.null(),
  });

export const clearAuditFinding = decision('clear', 'Clear an open finding', {
  zh: '排除稽核疑点',
  en: 'Clear an audit finding',
});
export const confirmAuditFinding = decision('confirm', 'Confirm an open finding', {
  zh: '确认稽核疑点',
  en: 'Confirm an audit finding',
});
export const reopenAuditFinding = decision(
  'reopen',
  'Reopen a cleared or confirmed finding, and judge it again by the present orders and bounds',
  { zh: '重新核查稽核疑点', en: 'Reopen an audit finding' },
);

export const askAboutAuditFinding = endpoint({
  method: 'POST',
  path: '/audit-findings/{id}/ask',
  summary:
    "Issue a `dataAudit` notice about a finding to its operator. It answers the notice's `id`",
  action: { zh: '要求运营商说明稽核疑点', en: 'Ask an operator about an audit finding' },
  access: 'audit-finding:decide',
  input: byId.extend({ demand: z.string().trim().min(1).max(1000) }),
  output: byId,
});

export const getDataAudit = endpoint({
  method: 'GET',
  path: '/data-audit',
  summary: 'When the data audit last finished, and whether a run is under way or waiting',
  access: 'audit-finding:read',
  input: nothing,
  output: z.object({ finishedAt: instant.nullable(), isRunning: z.boolean() }),
});

export const runDataAudit = endpoint({
  method: 'POST',
  path: '/data-audit/run',
  summary: 'Queue a run of the data audit now',
  action: { zh: '立即执行数据稽核', en: 'Run the data audit now' },
  access: 'audit-finding:decide',
  input: nothing,
  output: z.null(),
});

export const auditFindingLabels = {
  finding: { zh: '稽核疑点', en: 'Audit finding' },
  rule: { zh: '稽核规则', en: 'Rule' },
  summary: { zh: '疑点说明', en: 'What was found' },
  orders: { zh: '涉及订单', en: 'Orders concerned' },
  energy: { zh: '涉及电量', en: 'Energy concerned' },
  latestOrders: { zh: '最新涉及订单', en: 'Orders concerned now' },
  latestEnergy: { zh: '最新涉及电量', en: 'Energy concerned now' },
  notice: { zh: '整改通知', en: 'Notice' },
  foundAt: { zh: '发现时间', en: 'Found' },
} satisfies Labels;
