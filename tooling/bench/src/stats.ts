import assert from 'node:assert/strict';
import type { OutputOf } from '@evcs/contract/endpoint';
import type { getStats } from '@evcs/contract/stats';
import { addDays, dayOf } from '@evcs/domain/time';
import { dataOf, signIn } from './api.ts';
import { query } from './database.ts';
import { percentile, round, timed } from './measure.ts';
import type { Figure, Part } from './part.ts';

const fromOrders = `
  select to_char(month, 'YYYY-MM') as period, key, orders, "energyKwh", "totalAmount" from (
    select date_trunc('month', ended_at) as month, city_code as key, count(*)::int as orders,
      round(sum(energy_wh) / 1000, 3) as "energyKwh", round(sum(total_fen) / 100, 2) as "totalAmount"
    from booked_orders where ended_at >= $1::date::timestamptz and ended_at < ($2::date + 1)::timestamptz group by 1, 2
  ) sums`;

const yearQuestions: [work: string, path: string, query: Record<string, string>][] = [
  ['sums by station, the lowest first', '/stats', { by: 'station', sort: 'energyKwh' }],
  ['sums by owner', '/stats', { by: 'owner' }],
  ['sums by site kind and quarter', '/stats', { by: 'siteKind', period: 'quarter' }],
  ['analysis by city', '/stats/analysis', { by: 'city' }],
  [
    'analysis by station, the least used first',
    '/stats/analysis',
    { by: 'station', sort: 'timeUtilisation' },
  ],
  ['analysis by owner', '/stats/analysis', { by: 'owner' }],
  ['analysis by station type', '/stats/analysis', { by: 'stationType' }],
  ['prices by city', '/stats/prices', { by: 'city' }],
  ['prices by station, the dearest first', '/stats/prices', { by: 'station', sort: '-totalPrice' }],
  ['load', '/stats/load', {}],
];

async function median(times: number, work: () => Promise<unknown>): Promise<number> {
  const samples: number[] = [];
  while (samples.length < times) samples.push(await timed(work));
  return percentile(samples, 0.5);
}

export const measureStats: Part = async ({ full }) => {
  const to = addDays(dayOf(new Date()), -1);
  const from = addDays(to, -364);
  const get = await signIn(full, 'gov');
  const byApi = () =>
    dataOf<OutputOf<typeof getStats>>(get('/stats', { by: 'city', period: 'month', from, to }));
  const straight = () => query(full.url, fromOrders, [from, to]);

  const sums = (await byApi()).items.map(({ period, key, orders, energyKwh, totalAmount }) => ({
    period,
    key,
    orders,
    energyKwh,
    totalAmount,
  }));
  assert.deepEqual(new Set(sums), new Set(await straight()));

  const apiMs = await median(21, byApi);
  const straightMs = await median(3, straight);
  const questions: Figure[] = [];
  for (const [work, path, asked] of yearQuestions) {
    const ms = await median(11, () => dataOf(get(path, { ...asked, from, to })));
    questions.push({
      work: `A year’s ${work}`,
      result: `${round(ms)} ms`,
      baseline: '',
      target: '100 ms',
      met: ms <= 100,
    });
  }
  return [
    {
      work: 'A year’s statistics by city and month, through the API',
      result: `${round(apiMs)} ms, ${Math.round(straightMs / apiMs)} × faster`,
      baseline: `${Math.round(straightMs)} ms for the same sums from the orders`,
      target: '20 × faster',
      met: straightMs / apiMs >= 20,
    },
    ...questions,
  ];
};
