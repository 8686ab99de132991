import type { Labels } from '@evcs/domain/text';
import { periods } from '@evcs/domain/time';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { exportOf } from './base/export.ts';
import {
  codeFilter,
  day,
  dayRangeFilters,
  kwh,
  operatorId,
  rangeInOrder,
  recordId,
  whereFilters,
} from './base/fields.ts';
import { periodUsage, usage } from './usage.ts';

const period = z.string().describe('2026, 2026-01, 2026-W01, 2026-01-31 or 2026-01-31T08');
export const group = {
  key: z.string().describe("A region's or an operator's code, or `unknown`"),
  name: z.string(),
};

export const ratio = z.number().nullable().describe('0.25 is 25%; null is unknown');

const changes = z.object({
  orders: ratio,
  energyKwh: ratio,
  chargingHours: ratio,
  electricityFee: ratio,
  serviceFee: ratio,
  totalAmount: ratio,
  stations: ratio,
  piles: ratio,
  connectors: ratio,
  ratedKw: ratio,
});
export type Changes = z.output<typeof changes>;

/** A period's usage, the equipment in service at its end, and how both changed. */
export const figures = usage.extend({
  stations: z.int(),
  piles: z.int().nullable(),
  declaredPiles: z.int(),
  connectors: z.int().nullable(),
  ratedKw: z.number().nullable(),
  addedStations: z.int(),
  addedPiles: z.int(),
  averageKw: z.number().nullable().describe('Energy ÷ charging hours'),
  timeUtilisation: ratio,
  powerUtilisation: ratio,
  countedShare: ratio.describe(
    'The orders on known connectors, which are all that utilisation counts',
  ),
  ratedShare: ratio.describe(
    'Those of the orders that power utilisation counts: their connector or pile states a power',
  ),
  onPrevious: changes,
  onYearBefore: changes,
});
export type Figures = z.output<typeof figures>;

const periodFigures = figures.extend(periodUsage.shape);
export type PeriodFigures = z.output<typeof periodFigures>;

const question = z
  .object({
    by: z.enum(['city', 'county', 'operator']).default('city'),
    period: z.enum(periods).default('month'),
    from: day.optional().describe('By default, the day of the first order'),
    to: day.optional().describe('By default, today'),
    ...whereFilters,
    stationType: codeFilter.optional(),
    siteKind: codeFilter.optional(),
    equipmentType: codeFilter.optional(),
  })
  .check(rangeInOrder);

export const getStats = endpoint({
  method: 'GET',
  path: '/stats',
  summary: 'Booked orders, summed by the period in which they ended',
  access: 'stats:read',
  input: question,
  output: z.object({
    items: z
      .array(usage.extend({ period, ...group }))
      .describe('One for each period and group that has orders'),
    trend: z.array(periodUsage.extend({ period })).describe('Every period of the range, in order'),
    groups: z
      .array(usage.extend(group))
      .describe('Every group over the whole range, most energy first'),
    totals: usage,
  }),
});

export const getAnalysis = endpoint({
  method: 'GET',
  path: '/stats/analysis',
  summary: 'The sums of /stats, with what was built, utilisation and both changes',
  access: 'stats:read',
  input: question,
  output: z.object({
    items: z
      .array(periodFigures.extend({ period, ...group }))
      .describe('Every group in every period'),
    trend: z.array(periodFigures.extend({ period })),
    groups: z.array(figures.extend(group)),
    totals: figures,
  }),
});

export const exportStats = endpoint({
  ...exportOf(getStats),
  summary: 'The rows of /stats/analysis and their total, as a file',
  access: 'stats:read',
  input: question.safeExtend({
    format: z.enum(['csv', 'xlsx']).default('csv'),
    rows: z.enum(['items', 'groups', 'trend']).optional().describe('By default, `items`'),
  }),
});

export const getBusiestStations = endpoint({
  method: 'GET',
  path: '/stats/stations',
  summary: 'The 100 stations that delivered most energy',
  access: 'stats:read',
  input: z.object({ ...dayRangeFilters, ...whereFilters }).check(rangeInOrder),
  output: z.array(z.object({ id: recordId, name: z.string(), energyKwh: kwh })),
});

export const rebuildStats = endpoint({
  method: 'POST',
  path: '/stats/rebuild',
  summary: 'Start a job that sums the orders afresh, for one operator or for all',
  action: { zh: '重建统计', en: 'Rebuild the statistics' },
  access: 'stats:rebuild',
  input: z.object({ operatorId: operatorId.optional() }),
  output: z.null(),
});

export const statsLabels = {
  availability: { zh: '可用率', en: 'Availability' },
  averagePower: { zh: '平均功率', en: 'Average power' },
  chargingTime: { zh: '充电时长', en: 'Charging time' },
  energyVsPrevious: { zh: '充电量环比', en: 'Energy vs previous' },
  energyYearOnYear: { zh: '充电量同比', en: 'Energy year on year' },
  orderCount: { zh: '订单数', en: 'Orders' },
  ordersWithNoAmount: { zh: '无金额订单', en: 'Orders with no amount' },
  powerUtilisation: { zh: '功率利用率', en: 'Power utilisation' },
  refunds: { zh: '退款', en: 'Refunds' },
  shareCounted: { zh: '覆盖占比', en: 'Share counted' },
  timeUtilisation: { zh: '时间利用率', en: 'Time utilisation' },
  unknownShare: { zh: '状态未知占比', en: 'Unknown share' },
} satisfies Labels;
