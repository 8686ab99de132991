import type { Figures } from '@evcs/contract/stats';
import type { RangeUsage, Usage } from '@evcs/contract/usage';
import { t } from '@lingui/core/macro';
import { currentLanguage } from '../language.ts';
import { formatNumber } from '../values/format.ts';
import { type Figure, yuan } from './figure.ts';

/** Chinese counts things with a measure word, and English with none. */
export const measureWord = (word: string) => (currentLanguage() === 'zh' ? word : undefined);

/** The sums over booked orders, named and explained alike on every screen. */
export function usageFigures(sums: (Usage & Partial<RangeUsage>) | undefined) {
  // Where the records cover nothing, a count of zero says nothing.
  const usage = sums?.isCovered === false ? undefined : sums;
  const count = formatNumber(usage?.ordersWithoutAmount);
  return {
    orders: {
      label: t`Booked orders`,
      value: usage?.orders,
      unit: measureWord('单'),
      hint: t`Unpaid, settled and refunded orders, each counted once, on the day it ended (Shanghai time).`,
    },
    energyKwh: {
      label: t`Energy`,
      value: usage?.energyKwh,
      unit: 'kWh',
      hint: t`The energy of all booked orders.`,
    },
    chargingHours: {
      label: t`Charging time`,
      value: usage?.chargingHours,
      places: 1,
      unit: t({ message: 'h', context: 'hours' }),
      hint: t`End time less start time, summed over booked orders.`,
    },
    electricityFee: { label: t`Electricity fee`, value: usage?.electricityFee, unit: yuan },
    serviceFee: { label: t`Service fee`, value: usage?.serviceFee, unit: yuan },
    totalAmount: {
      label: t`Total amount`,
      value: usage?.totalAmount,
      unit: yuan,
      hint: t`The amounts of booked orders before refunds. Orders with no amount are left out.`,
      note: usage?.ordersWithoutAmount ? t`${count} with no amount` : undefined,
    },
  } satisfies Record<string, Figure>;
}

/** The figures that count the installed charging assets. */
export function builtFigures(
  built:
    | (Pick<Figures, 'stations' | 'piles' | 'declaredPiles' | 'connectors' | 'ratedKw'> &
        Partial<Pick<Figures, 'stationsWithoutPiles' | 'pilesWithoutPower'>>)
    | undefined,
): Figure[] {
  const count = formatNumber(built?.declaredPiles);
  const stations = formatNumber(built?.stationsWithoutPiles);
  const piles = formatNumber(built?.pilesWithoutPower);
  const pileNotes = [
    built?.declaredPiles ? t`${count} declared` : '',
    built?.stationsWithoutPiles ? t`Lacks stations of unknown size: ${stations}` : '',
  ];
  return [
    { label: t`Stations`, value: built?.stations, unit: measureWord('座') },
    {
      label: t`Piles`,
      value: built?.piles,
      unit: measureWord('台'),
      hint: t`A station that lists no piles counts with the number that its operator declared.`,
      note: pileNotes.filter(Boolean).join(' · '),
    },
    { label: t`Connectors`, value: built?.connectors, unit: measureWord('个') },
    {
      label: t`Rated power`,
      value: built?.ratedKw,
      unit: 'kW',
      note: built?.pilesWithoutPower ? t`Lacks piles of unknown power: ${piles}` : undefined,
    },
  ];
}
