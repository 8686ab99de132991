import * as z from 'zod';
import { availability } from './availability.ts';
import { endpoint } from './base/endpoint.ts';
import { exportTypes } from './base/export.ts';
import {
  day,
  instant,
  kwh,
  month,
  nothing,
  recordId,
  version,
  whereFilters,
  yuan,
} from './base/fields.ts';
import { figures, group, lateOperators, likeForLike } from './stats.ts';
import { periodUsage } from './usage.ts';
import { reportCellKinds, reportPeriodPattern } from '@evcs/domain/reports';
import type { Labels } from '@evcs/domain/text';

const reportMonth = month
  .optional()
  .describe('By default the last full month, or the latest with orders if that has none');

const totals = figures.extend(availability.shape);
const row = totals.extend(group);
export type ReportRow = z.output<typeof row>;

/** The ways in which a report divides its figures. */
export const reportParts = [
  'city',
  'county',
  'operator',
  'stationType',
  'siteKind',
  'equipmentType',
] as const;
export type ReportPart = (typeof reportParts)[number];

const issue = z.object({
  id: recordId,
  period: z.string(),
  title: z.string(),
  issuedAt: instant,
  issuedBy: z.string(),
  replacedBy: recordId.nullable().describe('The next issue of the same report'),
});
export type ReportIssue = z.output<typeof issue>;

const monthlyIssue = issue.extend({ month: z.string() });

const drift = z.object({
  ...group,
  orders: z.int(),
  energyKwh: kwh,
  totalAmount: yuan,
  refundAmount: yuan,
});
export type Drift = z.output<typeof drift>;

const drifts = z
  .array(drift)
  .describe('What each changed city has gained since, and then their total');

const monthlyReport = z.object({
  month: z.string(),
  title: z.string(),
  asOf: instant,
  isRunning: z.boolean().describe('The month had not ended'),
  summary: z.array(z.string()).describe('Paragraphs'),
  totals,
  trend: z
    .array(periodUsage.extend({ period: z.string() }))
    .describe('This month, and up to 12 before it'),
  likeForLike,
  lateOperators,
  parts: z.record(z.enum(reportParts), z.array(row)),
  incomplete: z.array(z.object({ ...group, gaps: z.array(z.string()) })),
  formulas: z.array(z.string()),
  issued: monthlyIssue.extend({ drift: drifts }).nullable(),
});
export type MonthlyReport = z.output<typeof monthlyReport>;

const table = z.object({
  kind: z.literal('table'),
  title: z.string(),
  columns: z.array(z.object({ header: z.string(), kind: z.enum(reportCellKinds) })),
  rows: z.array(z.array(z.union([z.string(), z.number()]).nullable())),
  endsInTotal: z.boolean().optional(),
  shown: z
    .int()
    .optional()
    .describe('A paper has only so many of the rows. The workbook has them all'),
});
export type ReportTable = z.output<typeof table>;

const block = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['subheading', 'paragraph', 'note']), text: z.string() }),
  z.object({ kind: z.literal('chart'), title: z.string(), svg: z.string() }),
  table,
]);
export type ReportBlock = z.output<typeof block>;

const writtenText = z.string().max(10_000).default('');
const written = z.object({ problems: writtenText, nextSteps: writtenText });
export type Written = z.output<typeof written>;

const report = monthlyReport.pick({ title: true, asOf: true }).extend({
  period: z.string(),
  from: day,
  to: day,
  isRunning: z.boolean().describe('The period had not ended'),
  byline: z.string(),
  sections: z.array(
    z.object({ heading: z.string(), isAppendix: z.boolean(), blocks: z.array(block) }),
  ),
  draft: written
    .extend({ version })
    .nullable()
    .describe('Null once issued, and for those who may not write it'),
  issued: issue.extend({ drift: drifts }).nullable(),
  latestIssue: issue.nullable().describe('The one that issuing it now would replace'),
});
export type Report = z.output<typeof report>;

const period = z
  .string()
  .refine((text) => reportPeriodPattern.test(text), {
    params: {
      zh: '报告期须形如 2026-07、2026-Q3、2026-H1、2026 或 holiday-2026-10-01',
      en: 'A period is written as 2026-07, 2026-Q3, 2026-H1, 2026 or holiday-2026-10-01',
    },
  })
  .describe(
    '`2026-07`, `2026-Q3`, `2026-H1`, `2026`, or a holiday by its first day, as `holiday-2026-10-01`',
  );

export const getReport = endpoint({
  method: 'GET',
  path: '/reports',
  summary:
    'A report as it stands, or with `issue` as it stood when issued. By default, of the last full month',
  access: 'stats:read',
  input: z.object({ period: period.optional(), ...whereFilters, issue: recordId.optional() }),
  output: report,
});

export const wordType = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

export const getReportDocument = endpoint({
  ...getReport,
  path: '/reports/document',
  summary: 'A report as a Word file',
  output: z.unknown(),
  streams: [wordType],
});

export const exportReport = endpoint({
  ...getReportDocument,
  path: '/reports/export',
  summary: 'A report as a workbook',
  streams: [exportTypes.xlsx],
});

export const listHolidays = endpoint({
  method: 'GET',
  path: '/reports/holidays',
  summary: 'The holidays that have begun in the last three years, the latest first',
  access: 'stats:read',
  input: nothing,
  output: z.array(z.object({ period: z.string(), name: z.string(), from: day, to: day })),
});

export const saveReportDraft = endpoint({
  method: 'PUT',
  path: '/reports/draft',
  summary: "Keep a report's two written sections. Accounts with the same scope share them",
  action: { zh: '撰写报告', en: 'Write a report' },
  access: 'report:issue',
  input: written.extend({ period, ...whereFilters, version: version.optional() }),
  output: nothing,
});

export const listIssuedReports = endpoint({
  method: 'GET',
  path: '/reports/issues',
  summary: 'The issued reports that lie wholly within the scope, newest first',
  access: 'stats:read',
  input: nothing,
  output: z.array(issue),
});

export const issueReport = endpoint({
  method: 'POST',
  path: '/reports/issues',
  summary: "Keep a finished period's report as it stands",
  action: { zh: '签发报告', en: 'Issue a report' },
  access: 'report:issue',
  isSlow: true,
  input: z.object({
    period,
    ...whereFilters,
    replaces: recordId
      .optional()
      .describe('Its latest issue. A report that has one is refused without this'),
  }),
  output: z.object({ id: recordId }),
});

export const getMonthlyReport = endpoint({
  method: 'GET',
  path: '/reports/monthly',
  summary: "A month's figures as they stand, or with `issue` as they stood when issued",
  access: 'stats:read',
  input: z.object({ month: reportMonth, ...whereFilters, issue: recordId.optional() }),
  output: monthlyReport,
});

export const exportMonthlyReport = endpoint({
  ...exportReport,
  path: '/reports/monthly/export',
  summary: "A month's report as a workbook",
  input: getMonthlyReport.input,
});

export const listMonthlyIssues = endpoint({
  ...listIssuedReports,
  path: '/reports/monthly/issues',
  summary: 'The issued reports of months that lie wholly within the scope, newest first',
  output: z.array(monthlyIssue),
});

export const issueMonthlyReport = endpoint({
  ...issueReport,
  path: '/reports/monthly/issues',
  summary:
    "Keep a finished month's report as it stands. It replaces an earlier issue without asking",
  input: z.object({ month: reportMonth, ...whereFilters }),
});

export const reportLabels = {
  period: { zh: '报告期', en: 'Period' },
  problems: { zh: '存在问题', en: 'Problems' },
  nextSteps: { zh: '下一步工作', en: 'Next steps' },
} satisfies Labels;
