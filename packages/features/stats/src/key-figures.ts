import type { Availability } from '@evcs/contract/availability';
import { type Changes, type Figures, statsLabels } from '@evcs/contract/stats';
import { builtFigures, type Figure, formatPercent, textOf, usageFigures } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { formatBase } from './periods.ts';

function countedNote(ratio: number | null | undefined): string | undefined {
  const share = formatPercent(ratio);
  return typeof ratio === 'number' ? t`Counts ${share} of orders` : undefined;
}

export const asPercent = (ratio: number | null | undefined) => ({
  value: typeof ratio === 'number' ? ratio * 100 : null,
  places: 1,
  unit: '%',
});

/** Every figure of the statistics, named and explained alike on each screen. */
export function keyFigures(
  figures: Figures | undefined,
  links: { orders?: string; stations?: string } = {},
) {
  const changed = (name: keyof Changes, figure: Figure, href: string | undefined): Figure => ({
    ...figure,
    href,
    change: [
      {
        label: t`Prev.`,
        value: figures?.onPrevious[name] ?? null,
        base: formatBase(figures?.onPrevious.base),
      },
      {
        label: t`YoY`,
        value: figures?.onYearBefore[name] ?? null,
        base: formatBase(figures?.onYearBefore.base),
      },
    ],
  });
  const usage = usageFigures(figures);
  const used = (name: keyof typeof usage) => changed(name, usage[name], links.orders);
  const built = builtFigures(figures);
  const atEnd = t`Those in service at the period's end.`;
  return {
    orders: used('orders'),
    energy: used('energyKwh'),
    // The order list counts an order's whole time, so its total is another figure.
    hours: changed(
      'chargingHours',
      { ...usage.chargingHours, hint: t`The time for which orders ran within the range.` },
      undefined,
    ),
    total: used('totalAmount'),
    serviceFee: used('serviceFee'),
    built: (['stations', 'piles', 'connectors', 'ratedKw'] as const).flatMap((name, at) => {
      const figure = built[at];
      if (!figure) return [];
      return changed(
        name,
        { ...figure, hint: `${atEnd} ${figure.hint ?? ''}`.trim() },
        links.stations,
      );
    }),
    timeUtilisation: {
      label: textOf(statsLabels.timeUtilisation),
      ...asPercent(figures?.timeUtilisation),
      hint: t`Charging hours ÷ (connectors in service × 24 h), each summed over the days. Only orders on known connectors count, and only the time that their operator's records cover.`,
      note: countedNote(figures?.countedShare),
    },
    powerUtilisation: {
      label: textOf(statsLabels.powerUtilisation),
      ...asPercent(figures?.powerUtilisation),
      hint: t`kWh ÷ (rated kW × 24 h), each summed over the days. Only orders on known connectors of a stated power count, and only the time that their operator's records cover.`,
      note: countedNote(figures?.ratedShare),
    },
    averagePower: {
      label: textOf(statsLabels.averagePower),
      value: figures?.averageKw,
      places: 1,
      unit: 'kW',
      hint: t`Energy ÷ charging time.`,
    },
  } satisfies Record<string, Figure | Figure[]>;
}

export function availabilityFigure(totals: Availability | undefined, href?: string): Figure {
  const share = formatPercent(totals?.unknownShare);
  return {
    label: textOf(statsLabels.availability),
    ...asPercent(totals?.availability),
    hint: t`Connector time neither offline nor faulty ÷ connector time with a known status. While an operator is silent, its statuses are not known.`,
    note:
      typeof totals?.unknownShare === 'number' ? t`Status unknown ${share} of the time` : undefined,
    href,
  };
}
