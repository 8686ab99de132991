import * as z from 'zod';
import { availability } from './availability.ts';
import { endpoint } from './base/endpoint.ts';
import { exportTypes } from './base/export.ts';
import { instant, kwh, month, nothing, recordId, whereFilters, yuan } from './base/fields.ts';
import { figures, group, lateOperators, likeForLike } from './stats.ts';
import { periodUsage } from './usage.ts';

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
  month: z.string(),
  title: z.string(),
  issuedAt: instant,
  issuedBy: z.string(),
});

const drift = z.object({
  ...group,
  orders: z.int(),
  energyKwh: kwh,
  totalAmount: yuan,
  refundAmount: yuan,
});
export type Drift = z.output<typeof drift>;

const report = z.object({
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
  issued: issue
    .extend({
      drift: z
        .array(drift)
        .describe('What each changed city has gained since, and then their total'),
    })
    .nullable(),
});
export type Report = z.output<typeof report>;

export const getReport = endpoint({
  method: 'GET',
  path: '/reports/monthly',
  summary: 'The monthly report as it stands, or with `issue` as it stood when issued',
  access: 'stats:read',
  input: z.object({ month: reportMonth, ...whereFilters, issue: recordId.optional() }),
  output: report,
});

export const exportReport = endpoint({
  ...getReport,
  path: '/reports/monthly/export',
  summary: 'The monthly report as a workbook',
  output: z.unknown(),
  streams: [exportTypes.xlsx],
});

export const listIssuedReports = endpoint({
  method: 'GET',
  path: '/reports/monthly/issues',
  summary: 'The issued reports that lie wholly within the scope, newest first',
  access: 'stats:read',
  input: nothing,
  output: z.array(issue),
});

export const issueReport = endpoint({
  method: 'POST',
  path: '/reports/monthly/issues',
  summary: "Keep a finished month's report as it stands",
  action: { zh: '签发月报', en: 'Issue a monthly report' },
  access: 'report:issue',
  input: z.object({ month: reportMonth, ...whereFilters }),
  output: z.object({ id: recordId }),
});
