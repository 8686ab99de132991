import type { Labels } from '@evcs/domain/text';
import { periods } from '@evcs/domain/time';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { exportOf } from './base/export.ts';
import {
  codeFilter,
  day,
  dayRangeFilters,
  instant,
  kwh,
  operatorId,
  ownerFilter,
  rangeInOrder,
  recordId,
  whereFilters,
} from './base/fields.ts';
import { listInput } from './base/list.ts';
import { periodUsage, rangeUsage, usage } from './usage.ts';

const period = z.string().describe('2026, 2026-Q1, 2026-01, 2026-W01, 2026-01-31 or 2026-01-31T08');
export const group = {
  key: z
    .string()
    .describe(
      "The code of a region, an operator, an owner or a kind, a station's `id`, or `unknown`",
    ),
  name: z.string(),
};

export const rankedGroup = {
  ...group,
  subtitle: z.string().optional().describe("A station's operator and place"),
};

/** The ways in which statistics divide their figures. */
export const statsGroupings = [
  'city',
  'county',
  'operator',
  'station',
  'owner',
  'stationType',
  'siteKind',
] as const;
export type StatsGrouping = (typeof statsGroupings)[number];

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

const base = z
  .object({
    from: day,
    to: day,
    until: instant.describe('Its end, which lies within `to` if the present cuts it short'),
  })
  .nullable()
  .describe('The days that it is compared with');

const changesOnBase = changes.extend({ base });
export type ChangesOnBase = z.output<typeof changesOnBase>;

const sameOperators = changes
  .pick({ orders: true, energyKwh: true, totalAmount: true })
  .extend({
    joined: z.array(z.object(group)).describe('Their records begin after the base does'),
    fellSilent: z
      .array(z.object(group))
      .describe('They have orders in the base, and now none or only for a part of the range'),
  })
  .nullable()
  .describe(
    'The change of the operators that reported all through both. Null if every operator did',
  );

export const likeForLike = z.object({ onPrevious: sameOperators, onYearBefore: sameOperators });
export type LikeForLike = z.output<typeof likeForLike>;

export const lateOperators = z
  .array(z.object({ ...group, dataUpTo: day }))
  .describe('Operators that send files, and whose data ends before the range does');

/** A period's usage, the equipment in service at its end, and how both changed. */
export const figures = rangeUsage.extend({
  stations: z.int(),
  piles: z.int().nullable(),
  declaredPiles: z.int(),
  connectors: z.int().nullable(),
  ratedKw: z.number().nullable(),
  stationsWithoutPiles: z
    .int()
    .nullable()
    .describe('Their number of piles is unknown, so `piles` lacks them'),
  pilesWithoutPower: z.int().nullable().describe('Their power is unknown, so `ratedKw` lacks them'),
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
  onPrevious: changesOnBase,
  onYearBefore: changesOnBase,
});
export type Figures = z.output<typeof figures>;

const periodFigures = figures.extend(periodUsage.shape);
export type PeriodFigures = z.output<typeof periodFigures>;

/** What every question of the statistics can be narrowed by. */
export const statsFilters = {
  from: day.optional().describe('By default, the day of the first order'),
  to: day.optional().describe('By default, today'),
  ...whereFilters,
  station: recordId.optional().describe("A station's `id`"),
  owner: ownerFilter.optional(),
  stationType: codeFilter.optional(),
  siteKind: codeFilter.optional(),
  equipmentType: codeFilter.optional(),
};

const changed = changes.keyof().options;
const plainSorts = [
  ...changed,
  'refundAmount',
  'addedStations',
  'addedPiles',
  'averageKw',
  'timeUtilisation',
  'powerUtilisation',
  'electricityPrice',
  'servicePrice',
  'totalPrice',
  'valleyShare',
] as const;
export type RankedFigure = (typeof plainSorts)[number];

export const statsSorts = [
  ...plainSorts,
  ...changed.flatMap((name) => [`onPrevious.${name}`, `onYearBefore.${name}`] as const),
];

const { page, pageSize, sort } = listInput(statsSorts, {}).shape;

/** How groups are ordered and paged. */
export const ranking = {
  sort: sort.describe(
    'By default `-energyKwh`. Groups whose figure is unknown come last either way',
  ),
  page,
  pageSize: pageSize
    .unwrap()
    .optional()
    .describe('Stations and owners come 20 at a time by default, and other groups all at once'),
};

export const groupTotal = z.int().describe('The number of groups on all pages');

const asked = {
  by: z.enum(statsGroupings).default('city'),
  period: z.enum(periods).default('month'),
  ...statsFilters,
  sort: ranking.sort,
};

const question = z.object({ ...asked, ...ranking }).check(rangeInOrder);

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
      .array(rangeUsage.extend(rankedGroup))
      .describe('The groups over the whole range, in the order of `sort`'),
    total: groupTotal,
    totals: rangeUsage,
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
    groups: z.array(figures.extend(rankedGroup)),
    total: groupTotal,
    totals: figures,
    likeForLike,
    lateOperators,
  }),
});

export const exportStats = endpoint({
  ...exportOf(getStats),
  summary: 'The rows of /stats/analysis on all pages, and their total, as a file',
  access: 'stats:read',
  input: z
    .object({
      ...asked,
      format: z.enum(['csv', 'xlsx']).default('csv'),
      rows: z.enum(['items', 'groups', 'trend']).optional().describe('By default, `items`'),
    })
    .check(rangeInOrder),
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
  dataUpTo: { zh: '数据截至', en: 'Data up to' },
  energyVsPrevious: { zh: '充电量环比', en: 'Energy vs previous' },
  energyYearOnYear: { zh: '充电量同比', en: 'Energy year on year' },
  orderCount: { zh: '订单数', en: 'Orders' },
  ordersWithNoAmount: { zh: '无金额订单', en: 'Orders with no amount' },
  pilesWithoutPower: { zh: '功率未知的充电桩', en: 'Piles of unknown power' },
  powerUtilisation: { zh: '功率利用率', en: 'Power utilisation' },
  refunds: { zh: '退款', en: 'Refunds' },
  shareCounted: { zh: '覆盖占比', en: 'Share counted' },
  stationsWithoutPiles: { zh: '桩数未知的充电站', en: 'Stations with an unknown number of piles' },
  timeUtilisation: { zh: '时间利用率', en: 'Time utilisation' },
  unknownShare: { zh: '状态未知占比', en: 'Unknown share' },
} satisfies Labels;
