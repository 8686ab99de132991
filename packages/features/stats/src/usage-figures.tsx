import { changeOf, KeyFigures, usageFigures } from '@evcs/ui';
import type { Stats } from './stats.ts';

interface UsageFiguresProps {
  stats: Stats | undefined;
  /** The range to compare with, and the name of that change. */
  earlier: Stats | undefined;
  changeLabel: string;
  ordersHref: string | undefined;
}

export function UsageFigures({ stats, earlier, changeLabel, ordersHref }: UsageFiguresProps) {
  const figures = usageFigures(stats?.totals);
  // Against a range that the records only partly cover, any growth would be overstated.
  const before = earlier?.trend[0]?.orders ? earlier.totals : undefined;
  return (
    <KeyFigures
      loading={!stats}
      figures={(['energyKwh', 'orders', 'totalAmount', 'chargingHours'] as const).map((field) => ({
        ...figures[field],
        change: { label: changeLabel, value: changeOf(stats?.totals[field], before?.[field]) },
        href: ordersHref,
      }))}
    />
  );
}
