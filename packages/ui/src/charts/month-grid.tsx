import { weekdayOf } from '@evcs/domain/time';
import { groupBy, range } from 'es-toolkit';
import { useLanguage } from '../language.ts';
import classes from './month-grid.module.css';
import { VisuallyHidden } from '@mantine/core';

interface Tile {
  day: string;
  /** A few characters under the date. */
  text?: string;
  /** The whole meaning, for the hover and a screen reader. */
  label: string;
  background?: string;
  /** It gets a dot, which `markLabel` explains. */
  isMarked?: boolean;
  href?: string;
  onClick?: () => void;
}

/** Consecutive days as a calendar, with weeks from Monday. */
export function MonthGrid({ days, markLabel }: { days: Tile[]; markLabel: string }) {
  const language = useLanguage();
  const monthName = new Intl.DateTimeFormat(language, {
    year: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  const weekday = new Intl.DateTimeFormat(language, { weekday: 'narrow', timeZone: 'UTC' });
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
          {own.map(({ day, text, label, background, isMarked, href, onClick }) => {
            const Tag = href ? 'a' : onClick ? 'button' : 'div';
            return (
              <Tag
                key={day}
                href={href}
                onClick={onClick}
                title={label}
                data-marked={isMarked || undefined}
                style={{ gridColumn: weekdayOf(day), background }}
              >
                <VisuallyHidden>{label}</VisuallyHidden>
                <span aria-hidden>{Number(day.slice(8))}</span>
                <b aria-hidden>{text}</b>
              </Tag>
            );
          })}
        </section>
      ))}
      {days.some(({ isMarked }) => isMarked) && <p className={classes.key}>{markLabel}</p>}
    </div>
  );
}
