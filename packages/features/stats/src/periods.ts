import { addDays, addMonths, type Period } from '@evcs/domain/time';
import { msg, t } from '@lingui/core/macro';

export const periodLabels = {
  year: msg`Year`,
  month: msg`Month`,
  week: msg`Week`,
  day: msg`Day`,
  hour: msg`Hour`,
} satisfies Record<Period, unknown>;

/** A period's key as people write it. Years, months and days need no change. */
export function formatPeriod(key: string): string {
  const [year = '', week] = key.split('-W');
  return week ? t`${year}-W${week}` : key.replace(/T(\d\d)$/, ' $1:00');
}

/** Where a range that ends on `day` starts, when nobody has chosen. */
export const defaultStart: Record<Period, (day: string) => string> = {
  year: (day) => addMonths(`${day.slice(0, 4)}-01-01`, -4 * 12),
  month: (day) => addMonths(`${day.slice(0, 7)}-01`, -11),
  week: (day) => addDays(day, -11 * 7 - ((new Date(day).getUTCDay() + 6) % 7)),
  day: (day) => addDays(day, -29),
  hour: (day) => day,
};

/** The last 30 whole days: today, still running, would drag a trend down. */
export const thirtyDaysBefore = (day: string) => ({
  from: addDays(day, -30),
  to: addDays(day, -1),
});
