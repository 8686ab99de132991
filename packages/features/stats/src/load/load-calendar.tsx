import type { OutputOf } from '@evcs/contract/endpoint';
import type { getLoad } from '@evcs/contract/load';
import { formatNumber, MonthGrid, useTint } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

interface LoadCalendarProps {
  days: OutputOf<typeof getLoad>['days'];
  hrefOf: (day: string) => string | undefined;
}

/** Each day as a tile, the darker the more energy it had. */
export function LoadCalendar({ days, hrefOf }: LoadCalendarProps) {
  const { t, i18n } = useLingui();
  const tintOf = useTint();
  const tint = (share: number) => tintOf(0.05 + 0.45 * Math.max(0, share));
  const known = days.flatMap(({ energyKwh }) => (energyKwh === null ? [] : Number(energyKwh)));
  // The lowest day is often today, which is not over, so the scale begins at the next.
  const [least = 0, most] = [known.toSorted((a, b) => a - b)[1], Math.max(...known)];
  const compact = new Intl.NumberFormat(i18n.locale, {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });

  const tiles = days.map(({ day, energyKwh, holiday }) => ({
    day,
    text: energyKwh === null ? '—' : compact.format(Number(energyKwh)),
    label: [day, holiday, energyKwh === null ? t`unknown` : `${formatNumber(energyKwh)} kWh`]
      .filter(Boolean)
      .join(' '),
    background:
      energyKwh === null ? undefined : tint((Number(energyKwh) - least) / (most - least || 1)),
    isMarked: holiday !== null,
    href: hrefOf(day),
  }));
  return <MonthGrid days={tiles} markLabel={t`Public holiday`} />;
}
