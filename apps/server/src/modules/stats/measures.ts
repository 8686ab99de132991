import type { Usage } from '@evcs/contract/usage';
import { byBand } from '@evcs/domain/bands';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import { type RawBuilder, sql } from 'kysely';
import type { Row } from '../../platform/db/tables.ts';
import type { Measures } from './tables.ts';

const secondsSql = 'round(extract(epoch from ended_at - started_at))';
const isCounted = '(connector_id is not null or counts_without_connector)';

/**
 * Each measure as SQL over orders. Booking computes the same in `measuresOf`, and `evcs check`
 * compares the two.
 */
const aggregates: Record<keyof Measures, string> = {
  orders: 'count(*)',
  seconds: `sum(${secondsSql})`,
  energyOrders: 'count(energy_wh)',
  energyWh: 'sum(energy_wh)',
  electricityOrders: 'count(electricity_fen)',
  electricityFen: 'sum(electricity_fen)',
  serviceOrders: 'count(service_fen)',
  serviceFen: 'sum(service_fen)',
  totalOrders: 'count(total_fen)',
  totalFen: 'sum(total_fen)',
  refundFen: 'sum(refund_fen)',
  connectorOrders: `count(*) filter (where ${isCounted})`,
  connectorSeconds: `sum(${secondsSql}) filter (where ${isCounted})`,
  connectorWh: `sum(energy_wh) filter (where ${isCounted} and not is_unrated)`,
  unratedOrders: 'count(*) filter (where is_unrated)',
  bandOrders: 'count(bands)',
  cuspWh: "sum((bands ->> 'cusp')::bigint)",
  peakWh: "sum((bands ->> 'peak')::bigint)",
  flatWh: "sum((bands ->> 'flat')::bigint)",
  valleyWh: "sum((bands ->> 'valley')::bigint)",
};

export const measureNames = Object.keys(aggregates).filter(
  (name): name is keyof Measures => name in aggregates,
);

const selectMeasures = (
  aggregate: (name: keyof Measures) => RawBuilder<unknown>,
): RawBuilder<unknown> =>
  sql.join(measureNames.map((name) => sql`coalesce(${aggregate(name)}, 0) as ${sql.ref(name)}`));

export const measuresOfOrders = selectMeasures((name) => sql.raw(aggregates[name]));
export const measuresOfRollup = selectMeasures((name) => sql`sum(${sql.ref(name)})`);

export const noMeasures: Readonly<Measures> = {
  orders: 0,
  seconds: 0,
  energyOrders: 0,
  energyWh: 0,
  electricityOrders: 0,
  electricityFen: 0,
  serviceOrders: 0,
  serviceFen: 0,
  totalOrders: 0,
  totalFen: 0,
  refundFen: 0,
  connectorOrders: 0,
  connectorSeconds: 0,
  connectorWh: 0,
  unratedOrders: 0,
  bandOrders: 0,
  cuspWh: 0,
  peakWh: 0,
  flatWh: 0,
  valleyWh: 0,
};

export function measuresOf(order: Row<'bookedOrders'>): Measures {
  const seconds = Math.round((order.endedAt.getTime() - order.startedAt.getTime()) / 1000);
  const connectorOrders = Number(order.connectorId !== null || order.countsWithoutConnector);
  return {
    orders: 1,
    seconds,
    energyOrders: Number(order.energyWh !== null),
    energyWh: order.energyWh ?? 0,
    electricityOrders: Number(order.electricityFen !== null),
    electricityFen: order.electricityFen ?? 0,
    serviceOrders: Number(order.serviceFen !== null),
    serviceFen: order.serviceFen ?? 0,
    totalOrders: Number(order.totalFen !== null),
    totalFen: order.totalFen ?? 0,
    refundFen: order.refundFen,
    connectorOrders,
    connectorSeconds: connectorOrders * seconds,
    connectorWh: order.isUnrated ? 0 : connectorOrders * (order.energyWh ?? 0),
    unratedOrders: Number(order.isUnrated),
    bandOrders: Number(order.bands !== null),
    cuspWh: order.bands?.cusp ?? 0,
    peakWh: order.bands?.peak ?? 0,
    flatWh: order.bands?.flat ?? 0,
    valleyWh: order.bands?.valley ?? 0,
  };
}

export function addMeasures(sum: Measures, part: Measures, sign: 1 | -1 = 1): void {
  for (const name of measureNames) sum[name] += sign * part[name];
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
    chargingHours: Math.round(sum.seconds / 36) / 100,
    electricityFee: isUnknown(sum.electricityOrders) ? null : formatYuan(sum.electricityFen),
    serviceFee: isUnknown(sum.serviceOrders) ? null : formatYuan(sum.serviceFen),
    totalAmount: isUnknown(sum.totalOrders) ? null : formatYuan(sum.totalFen),
    refundAmount: formatYuan(sum.refundFen),
    ordersWithoutAmount: sum.orders - sum.totalOrders,
    bandKwh: sum.bandOrders > 0 ? byBand((band) => formatKwh(sum[`${band}Wh`])) : null,
  };
}
