import { byBand } from '@evcs/domain/bands';
import { costOf } from '@evcs/domain/money';
import { dayOf, startOfDay } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit/math';
import type { Charge } from './charges.ts';
import { stretchesOf } from './tariff.ts';

/** The feed carries kWh with two decimals. */
export const onMeter = (wh: number) => Math.floor(wh / 10) * 10;

/** The energy is drawn evenly, and each band's part is paid at that band's price. */
function periodsOf({ station: { prices }, startedAt, endedAt, energyWh: wholeWh }: Charge) {
  const midnight = startOfDay(dayOf(startedAt)).getTime();
  const [start, end] = [startedAt.getTime() - midnight, endedAt.getTime() - midnight];
  const readingAt = (ms: number) => onMeter((wholeWh * (ms - start)) / (end - start));
  return stretchesOf(start, end).map(({ fromMs, toMs, band }) => {
    const energyWh = readingAt(toMs) - readingAt(fromMs);
    return {
      band,
      startedAt: new Date(midnight + fromMs),
      endedAt: new Date(midnight + toMs),
      electricityPrice: prices.electricity[band],
      servicePrice: prices.service,
      energyWh,
      electricityFen: costOf(energyWh, prices.electricity[band]),
      serviceFen: costOf(energyWh, prices.service),
    };
  });
}

/** One bill in three names its driver. No real phone, plate or VIN begins as these do. */
export function driverOf({ startedAt }: Charge) {
  const seconds = startedAt.getTime() / 1000;
  if (seconds % 3 !== 0) return undefined;
  const serial = String(1000 + (seconds % 997));
  return { phone: `1000000${serial}`, plate: `示AD0${serial}`, vin: `DEMO000000000${serial}` };
}

/** Returns a charge's bill, with its periods and its energy by band set apart. */
export function priceCharge(charge: Charge) {
  const { station, pile, connector, ...figures } = charge;
  const periods = periodsOf(charge);
  const electricityFen = sumBy(periods, (period) => period.electricityFen);
  const serviceFen = sumBy(periods, (period) => period.serviceFen);
  return {
    plain: {
      ...figures,
      stationCode: station.code,
      pileCode: pile.code,
      connectorCode: connector.code,
      electricityFen,
      serviceFen,
      totalFen: electricityFen + serviceFen,
    },
    periods,
    bands: byBand((band) => sumBy(periods, (each) => (each.band === band ? each.energyWh : 0))),
  };
}

export const plainBillOf = (charge: Charge) => priceCharge(charge).plain;
