import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getPriceSpread } from '@evcs/contract/prices';
import { formatKwh } from '@evcs/domain/energy';
import { formatPrice } from '@evcs/domain/money';
import { sql } from 'kysely';
import type { StatsContext } from './context.ts';
import { ratioOf } from './figures.ts';
import { nameGroups } from './groups.ts';
import { rangeOfStats } from './periods/range.ts';
import { windowOfDays } from './periods/windows.ts';
import { priceOf } from './prices.ts';
import { ofAnyOperator, usageRows } from './rollups/select-rollup.ts';

/** A few charges say little of a station's price. */
const leastWh = 100_000;
const maxOutliers = 20;
const maxSteps = 40;

/** The spread of the stations' total prices, and the stations that lie far outside it. */
export async function readPriceSpread(
  { db, viewer, province, now }: StatsContext,
  filters: ParsedInputOf<typeof getPriceSpread>,
): Promise<OutputOf<typeof getPriceSpread>> {
  const usage = usageRows({
    scope: viewer.scope,
    filters,
    window: windowOfDays(await rangeOfStats(db, { ...filters, period: 'month' }, now())),
    by: 'station',
    measures: ['pricedTotalFen', 'pricedTotalWh'],
    where: ofAnyOperator,
    now: now(),
  });
  const { rows } = await sql<{ key: string; fen: number; wh: number }>`
    select station_id::text as key, sum(priced_total_fen) as fen, sum(priced_total_wh) as wh from ${usage}
    where station_id is not null group by station_id having sum(priced_total_wh) >= ${leastWh} order by station_id`.execute(
    db,
  );
  const stations = rows
    .map((row) => ({ ...row, price: priceOf(row.fen, row.wh) }))
    .toSorted((a, b) => a.price - b.price);
  if (stations.length === 0) return { spread: null, outliers: [] };

  const quantile = (share: number) => {
    const at = (stations.length - 1) * share;
    const [below = 0, above = 0] = [Math.floor(at), Math.ceil(at)].map(
      (index) => stations[index]?.price,
    );
    return Math.round(below + (above - below) * (at % 1));
  };
  const [lowest, lower, median, upper, highest] = [
    quantile(0),
    quantile(0.25),
    quantile(0.5),
    quantile(0.75),
    quantile(1),
  ];
  // Where most stations charge alike, the quartiles alone would make every small difference an outlier.
  const margin = Math.max(1.5 * (upper - lower), 0.25 * median);
  const far = stations
    .filter(({ price }) => median > 0 && (price > upper + margin || price < lower - margin))
    .toSorted((a, b) => Math.abs(b.price - median) - Math.abs(a.price - median))
    .slice(0, maxOutliers);
  const names = await nameGroups(
    db,
    viewer,
    province,
    { by: 'station' },
    far.map(({ key }) => key),
  );

  const step = 1000 * Math.max(1, Math.ceil((highest - lowest) / maxSteps / 1000));
  const inSteps = Map.groupBy(stations, ({ price }) => Math.floor(price / step));
  const first = Math.floor(lowest / step);
  return {
    spread: {
      stations: stations.length,
      lowest: formatPrice(lowest),
      lowerQuartile: formatPrice(lower),
      median: formatPrice(median),
      upperQuartile: formatPrice(upper),
      highest: formatPrice(highest),
      steps: Array.from({ length: Math.floor(highest / step) - first + 1 }, (_, at) => ({
        from: formatPrice((first + at) * step),
        stations: inSteps.get(first + at)?.length ?? 0,
      })),
    },
    outliers: far.map(({ key, price, wh }) => ({
      key,
      name: key,
      ...names.find((named) => named.key === key),
      totalPrice: formatPrice(price),
      energyKwh: formatKwh(wh),
      onMedian: ratioOf(price - median, median) ?? 0,
    })),
  };
}
