import type { PeriodUsage, RangeUsage, Usage } from '@evcs/contract/usage';
import { byBand } from '@evcs/domain/bands';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import { difference, mapValues } from 'es-toolkit';
import { type RawBuilder, sql } from 'kysely';

export const secondsSql = "round(date_part('epoch', ended_at - started_at))::bigint";
const isCounted = '(connector_id is not null or counts_without_connector)';
const count = (condition: string) => `(${condition})::integer`;
const only = (condition: string, value: string) => `case when ${condition} then ${value} end`;
const ofBand = (band: string) => `(bands ->> '${band}')::bigint`;

/** What an order adds to the hour in which it ended, as SQL. The counts of orders that have a value tell unknown from zero. */
export const atEnd = {
  orders: '1',
  seconds: secondsSql,
  energyOrders: count('energy_wh is not null'),
  energyWh: 'energy_wh',
  electricityOrders: count('electricity_fen is not null'),
  electricityFen: 'electricity_fen',
  serviceOrders: count('service_fen is not null'),
  serviceFen: 'service_fen',
  totalOrders: count('total_fen is not null'),
  totalFen: 'total_fen',
  refundFen: 'refund_fen',
  connectorOrders: count(isCounted),
  unratedOrders: count('is_unrated'),
  bandOrders: count('bands is not null'),
  cuspWh: ofBand('cusp'),
  peakWh: ofBand('peak'),
  flatWh: ofBand('flat'),
  valleyWh: ofBand('valley'),
  // A price needs the money and the energy of the same orders.
  pricedElectricityFen: only('energy_wh is not null', 'electricity_fen'),
  pricedElectricityWh: only('electricity_fen is not null', 'energy_wh'),
  pricedServiceFen: only('energy_wh is not null', 'service_fen'),
  pricedServiceWh: only('service_fen is not null', 'energy_wh'),
  pricedTotalFen: only('energy_wh is not null', 'total_fen'),
  pricedTotalWh: only('total_fen is not null', 'energy_wh'),
};

/** What an order adds to each hour that it lasted, given its seconds and its Wh in that hour. */
export const overTime = (seconds: string, wh: string) => ({
  spreadSeconds: seconds,
  spreadWh: wh,
  connectorSeconds: only(isCounted, seconds),
  connectorWh: only(`${isCounted} and not is_unrated`, wh),
});

const ofWholeOrder = { ...atEnd, ...overTime(secondsSql, 'energy_wh') };

export type Measure = keyof typeof ofWholeOrder;
export type Measures = Record<Measure, number>;

export const measureNames = Object.keys(ofWholeOrder).filter(
  (name): name is Measure => name in ofWholeOrder,
);

const selectSums = (
  names: readonly Measure[],
  valueOf: (name: Measure) => RawBuilder<unknown>,
): RawBuilder<unknown> =>
  sql.join(names.map((name) => sql`coalesce(sum(${valueOf(name)}), 0) as ${sql.ref(name)}`));

export const measuresOfOrders = selectSums(measureNames, (name) => sql.raw(ofWholeOrder[name]));
export const measuresOfRollup = (names: readonly Measure[]) =>
  selectSums(names, (name) => sql.ref(name));

/** V8 keeps an object that was built key by key as a hash table, which is slow to copy. Parsed JSON is not. */
export const noMeasures: Readonly<Measures> = JSON.parse(
  JSON.stringify(mapValues(ofWholeOrder, () => 0)),
);

export function addMeasures(
  sum: Measures,
  part: Measures,
  sign: 1 | -1 = 1,
  names: readonly Measure[] = measureNames,
): void {
  for (const name of names) sum[name] += sign * part[name];
}

export function sumMeasures(parts: readonly Measures[]): Measures {
  const sum = { ...noMeasures };
  for (const part of parts) addMeasures(sum, part);
  return sum;
}

export const unknownUsage: Record<keyof Usage, null> = {
  orders: null,
  energyKwh: null,
  chargingHours: null,
  electricityFee: null,
  serviceFee: null,
  totalAmount: null,
  refundAmount: null,
  ordersWithoutAmount: null,
  bandKwh: null,
};

export function presentUsage(sum: Measures): Usage {
  const isUnknown = (ordersWithValue: number): boolean => sum.orders > 0 && ordersWithValue === 0;
  return {
    orders: sum.orders,
    energyKwh: isUnknown(sum.energyOrders) ? null : formatKwh(sum.energyWh),
    chargingHours: Math.round(sum.spreadSeconds / 36) / 100,
    electricityFee: isUnknown(sum.electricityOrders) ? null : formatYuan(sum.electricityFen),
    serviceFee: isUnknown(sum.serviceOrders) ? null : formatYuan(sum.serviceFen),
    totalAmount: isUnknown(sum.totalOrders) ? null : formatYuan(sum.totalFen),
    refundAmount: formatYuan(sum.refundFen),
    ordersWithoutAmount: sum.orders - sum.totalOrders,
    bandKwh: sum.bandOrders > 0 ? byBand((band) => formatKwh(sum[`${band}Wh`])) : null,
  };
}

/** A group has been used if an order ended, or was under way. */
export const isUsed = ({ orders, spreadSeconds }: Measures): boolean =>
  orders > 0 || spreadSeconds > 0;

export function presentRangeUsage(
  sum: Measures,
  covered: Pick<RangeUsage, 'isCovered' | 'dataUpTo'>,
): RangeUsage {
  const isCovered = covered.isCovered || isUsed(sum);
  const usage = { ...presentUsage(sum), isCovered, dataUpTo: covered.dataUpTo };
  return isCovered
    ? usage
    : { ...usage, energyKwh: null, electricityFee: null, serviceFee: null, totalAmount: null };
}

export type Shown<Figures> = Omit<Figures, keyof Usage> & PeriodUsage;

/** Counts of a time that the records do not cover are left empty, as its energy and money are. */
export const orUnknown = <Figures extends PeriodUsage & { isCovered: boolean }>(
  row: Figures,
): Shown<Figures> => (row.isCovered ? row : { ...row, ...unknownUsage });

const startingWith = (...starts: string[]) =>
  measureNames.filter((name) => starts.some((start) => name.startsWith(start)));
const allBut = (...starts: string[]) => difference(measureNames, startingWith(...starts));

/** What each kind of answer needs. A query's time grows with the number of its sums. */
export const measuresFor = {
  usage: allBut('priced', 'connector', 'unrated', 'spreadWh', 'seconds'),
  figures: allBut('priced', 'spreadWh'),
  prices: allBut(
    'connector',
    'unrated',
    'spreadWh',
    'seconds',
    'refund',
    'electricityFen',
    'serviceFen',
    'totalFen',
  ),
};
