import {
  addDays,
  addMonths,
  formatDateTime,
  type Period,
  periodDays,
  periodKey,
  startOfDay,
} from '@evcs/domain/time';
import { msg, t } from '@lingui/core/macro';
import type { ChangesOnBase } from '@evcs/contract/stats';

export const periodLabels = {
  year: msg`Year`,
  quarter: msg`Quarter`,
  month: msg`Month`,
  week: msg`Week`,
  day: msg`Day`,
  hour: msg`Hour`,
} satisfies Record<Period, unknown>;

/** A period's key as people write it. Years, months and days need no change. */
export function formatPeriod(key: string): string {
  const [year = '', week] = key.split(/-[WQ]/);
  const quarter = key.split('-Q')[1];
  if (quarter) return t`${year}-Q${quarter}`;
  return week ? t`${year}-W${week}` : key.replace(/T(\d\d)$/, ' $1:00');
}

/** The days that a change is measured against, with the hour at which the present cuts the last one short. */
export function formatBase(base: ChangesOnBase['base'] | undefined): string | undefined {
  if (!base) return undefined;
  const time = formatDateTime(new Date(base.until)).slice(11, 16);
  const days = base.from === base.to ? base.to : `${base.from} – ${base.to}`;
  return time === '00:00' ? days : `${days} ${time}`;
}

/** Where a range that ends on `day` starts, when nobody has chosen. */
export const defaultStart: Record<Period, (day: string) => string> = {
  year: (day) => addMonths(`${day.slice(0, 4)}-01-01`, -4 * 12),
  quarter: (day) => addMonths(periodDays(periodKey('quarter', startOfDay(day))).from, -7 * 3),
  month: (day) => addMonths(`${day.slice(0, 7)}-01`, -11),
  week: (day) => addDays(day, -11 * 7 - ((new Date(day).getUTCDay() + 6) % 7)),
  day: (day) => addDays(day, -29),
  hour: (day) => day,
};
