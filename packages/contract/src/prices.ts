import type { Labels } from '@evcs/domain/text';
import { periods } from '@evcs/domain/time';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { exportOf } from './base/export.ts';
import { kwh, rangeInOrder } from './base/fields.ts';
import {
  group,
  groupTotal,
  rankedGroup,
  ranking,
  ratio,
  statsFilters,
  statsGroupings,
} from './stats.ts';

const price = z.string().describe('Yuan a kWh, with four decimals');
const share = ratio.describe('The share of the orders that state that money');

/** Each price is money ÷ energy, over the orders that state both. */
const prices = z.object({
  orders: z.int(),
  energyKwh: kwh.nullable(),
  electricityPrice: price.nullable(),
  servicePrice: price.nullable(),
  totalPrice: price.nullable(),
  electricityShare: share,
  serviceShare: share,
  totalShare: share,
  valleyShare: ratio.describe("The valley's share of the energy whose bands are known"),
  bandShare: ratio.describe('The share of the energy whose bands are known'),
});
export type Prices = z.output<typeof prices>;

const asked = {
  by: z.enum([...statsGroupings, 'band', 'period']).default('city'),
  period: z.enum(periods).default('month'),
  ...statsFilters,
  sort: ranking.sort,
};

export const getPrices = endpoint({
  method: 'GET',
  path: '/stats/prices',
  summary: 'What a kWh cost: by group, over time and by band',
  access: 'stats:read',
  input: z.object({ ...asked, ...ranking }).check(rangeInOrder),
  output: z.object({
    items: z.array(prices.extend(rankedGroup)).describe('The groups that have orders'),
    total: groupTotal,
    totals: prices,
    trend: z.array(prices.extend({ period: z.string() })).describe('Every period of the range'),
    bands: z
      .array(prices.extend(group))
      .describe(
        "A band's money is known from a bill's periods, or where a charge lies wholly in it",
      ),
  }),
});

export const getPriceSpread = endpoint({
  method: 'GET',
  path: '/stats/prices/spread',
  summary: "How the stations' prices are spread, and the stations that are far from the rest",
  access: 'stats:read',
  input: z.object(statsFilters).check(rangeInOrder),
  output: z.object({
    spread: z
      .object({
        stations: z.int(),
        lowest: price,
        lowerQuartile: price,
        median: price,
        upperQuartile: price,
        highest: price,
        steps: z
          .array(z.object({ from: price, stations: z.int() }))
          .describe('The stations in each step of price'),
      })
      .nullable()
      .describe('Of the total prices of the stations with at least 100 kWh'),
    outliers: z
      .array(z.object({ ...rankedGroup, totalPrice: price, energyKwh: kwh, onMedian: z.number() }))
      .describe('At most 20 of those stations, the furthest from the median first'),
  }),
});

export const exportPrices = endpoint({
  ...exportOf(getPrices),
  summary: 'The items of /stats/prices on all pages, and their total, as a file',
  access: 'stats:read',
  input: z.object({ ...asked, format: z.enum(['csv', 'xlsx']).default('csv') }).check(rangeInOrder),
});

export const priceLabels = {
  band: { zh: '时段', en: 'Band' },
  bandShare: { zh: '分时电量覆盖占比', en: 'Share of energy with bands' },
  electricityPrice: { zh: '电费单价', en: 'Electricity price' },
  electricityShare: { zh: '有电费的订单占比', en: 'Orders stating an electricity fee' },
  servicePrice: { zh: '服务费单价', en: 'Service price' },
  serviceShare: { zh: '有服务费的订单占比', en: 'Orders stating a service fee' },
  totalPrice: { zh: '综合单价', en: 'Total price' },
  totalShare: { zh: '有总金额的订单占比', en: 'Orders stating a total' },
  valleyShare: { zh: '谷电占比', en: 'Valley share' },
} satisfies Labels;
