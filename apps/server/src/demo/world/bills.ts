import { dayOf, startOfDay } from '@evcs/domain/time';
import { sum } from 'es-toolkit/math';
import type { Charge } from './charges.ts';
import { stretchesOf } from './tariff.ts';

/** Shares of a whole number, which add up to it exactly. */
function shareOut(total: number, weights: number[]): number[] {
  const whole = sum(weights);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const share = Math.round((total * weighed) / whole) - given;
    given += share;
    return share;
  });
}

function periodsOf({ station, startedAt, endedAt, ...figures }: Charge) {
  const midnight = startOfDay(dayOf(startedAt)).getTime();
  const stretches = stretchesOf(startedAt.getTime() - midnight, endedAt.getTime() - midnight);
  const durations = stretches.map(({ fromMs, toMs }) => toMs - fromMs);
  const costs = stretches.map(({ fromMs, toMs, price }) => (toMs - fromMs) * price);
  const tensOfWh = shareOut(figures.energyWh / 10, durations);
  const electricityFen = shareOut(figures.electricityFen, costs);
  const serviceFen = shareOut(figures.serviceFen, durations);
  return stretches.map(({ fromMs, toMs, price }, index) => ({
    startedAt: new Date(midnight + fromMs),
    endedAt: new Date(midnight + toMs),
    electricityPrice: price,
    servicePrice: station.operator.servicePrice,
    energyWh: (tensOfWh[index] ?? 0) * 10,
    electricityFen: electricityFen[index],
    serviceFen: serviceFen[index],
  }));
}

/** One bill in three names its driver. No real phone, plate or VIN begins as these do. */
function driverOf({ startedAt }: Charge): { phone?: string; plate?: string; vin?: string } {
  const seconds = startedAt.getTime() / 1000;
  if (seconds % 3 !== 0) return {};
  const serial = String(1000 + (seconds % 997));
  return { phone: `1000000${serial}`, plate: `示AD0${serial}`, vin: `DEMO000000000${serial}` };
}

export function plainBillOf({ station, pile, connector, ...figures }: Charge) {
  return {
    ...figures,
    stationCode: station.code,
    pileCode: pile.code,
    connectorCode: connector.code,
    totalFen: figures.electricityFen + figures.serviceFen,
  };
}

/** Returns the bill as the operator would send it. */
export function billOf(charge: Charge) {
  const periods = periodsOf(charge);
  return { ...plainBillOf(charge), ...driverOf(charge), periodCount: periods.length, periods };
}
