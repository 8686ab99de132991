import type { OutputOf } from '@evcs/contract/endpoint';
import type { getLoad } from '@evcs/contract/load';
import { formatNumber } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { groupBy, range } from 'es-toolkit';
import classes from './load-calendar.module.css';

interface LoadCalendarProps {
  days: OutputOf<typeof getLoad>['days'];
  hrefOf: (day: string) => string | undefined;
}

const tint = (share: number) =>
  `color-mix(in srgb, var(--evcs-chart-1) ${5 + 45 * share}%, var(--evcs-card-bg))`;

/** Each day as a tile, the darker the more energy it had. */
export function LoadCalendar({ days, hrefOf }: LoadCalendarProps) {
  const { t, i18n } = useLingui();
  const known = days.flatMap(({ energyKwh }) => (energyKwh === null ? [] : Number(energyKwh)));
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(i18n.locale, { ...options, timeZone: 'UTC' });
  const monthName = format({ year: 'numeric', month: 'long' });
  const weekday = format({ weekday: 'narrow' });
  const compact = new Intl.NumberFormat(i18n.locale, {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });

  return (
    <div className={classes.months}>
      {Object.entries(groupBy(days, ({ day }) => day.slice(0, 7))).map(([month, own]) => (
        <section key={month} className={classes.month}>
          <h3>{monthName.format(new Date(month))}</h3>
          {/* 1 January 2024 was a Monday. */}
          {range(1, 8).map((date) => (
            <small key={date} aria-hidden>
              {weekday.format(Date.UTC(2024, 0, date))}
            </small>
          ))}
          {own.map(({ day, energyKwh, holiday }) => {
            const label = [
              day,
              holiday,
              energyKwh === null ? t`unknown` : `${formatNumber(energyKwh)} kWh`,
            ]
              .filter(Boolean)
              .join(' ');
            return (
              <a
                key={day}
                href={hrefOf(day)}
                title={label}
                aria-label={label}
                data-holiday={holiday ? true : undefined}
                style={{
                  gridColumn: new Date(day).getUTCDay() || 7,
                  background:
                    energyKwh === null
                      ? undefined
                      : tint((Number(energyKwh) - least) / (most - least || 1)),
                }}
              >
                <span>{Number(day.slice(8))}</span>
                <b>{energyKwh === null ? '—' : compact.format(Number(energyKwh))}</b>
              </a>
            );
          })}
        </section>
      ))}
      {days.some(({ holiday }) => holiday) && <p className={classes.key}>{t`Public holiday`}</p>}
    </div>
  );
}
