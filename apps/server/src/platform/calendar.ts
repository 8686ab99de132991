import type { DayKind } from '@evcs/contract/policy';
import type { Text } from '@evcs/domain/text';
import { addDays, periodKeysBetween, weekdayOf } from '@evcs/domain/time';
// The library's functions answer for the wrong day west of Greenwich, so only its data is used.
import published from 'chinese-days/dist/chinese-days.json' with { type: 'json' };
import { uniqBy } from 'es-toolkit';

const holidays = new Map<string, string>(Object.entries(published.holidays));
const makeUpDays = new Set(Object.keys(published.workdays));

const lastPublishedYear = Math.max(...[...holidays.keys()].map((day) => Number(day.slice(0, 4))));

/** The days off that the law fixes by date, worded as the library words them. */
const statutoryDays = new Map(
  Object.entries({
    "New Year's Day,元旦": ['01-01'],
    'Labour Day,劳动节': ['05-01', '05-02'],
    'National Day,国庆节': ['10-01', '10-02', '10-03'],
  }).flatMap(([names, dates]) => dates.map((date) => [date, names])),
);

const nationalHolidayOn = (day: string): string | undefined =>
  Number(day.slice(0, 4)) > lastPublishedYear ? statutoryDays.get(day.slice(5)) : holidays.get(day);

export const isWeekend = (day: string): boolean => weekdayOf(day) > 5;

/** The State Council's calendar with these changes. A year that it has not published has only the statutory days. */
export function calendarWith(
  changes: readonly { day: string; kind: DayKind; name: string | null }[],
) {
  const changed = new Map(changes.map((change) => [change.day, change]));
  const kindOf = (day: string): DayKind =>
    changed.get(day)?.kind ??
    (nationalHolidayOn(day) ? 'holiday' : makeUpDays.has(day) ? 'working' : 'ordinary');
  return {
    kindOf,
    isChanged: (day: string): boolean => changed.has(day),
    isWorkingDay: (day: string): boolean =>
      kindOf(day) === 'ordinary' ? !isWeekend(day) : kindOf(day) === 'working',
    holidayOn: (day: string): Text | undefined => {
      const own = changed.get(day);
      const [en, zh] = own ? [own.name, own.name] : (nationalHolidayOn(day)?.split(',') ?? []);
      return en && zh ? { zh, en } : undefined;
    },
  };
}

export type Calendar = ReturnType<typeof calendarWith>;

/** A run of days off. Two festivals that share one have both names. */
export interface Holiday {
  from: string;
  to: string;
  names: Text[];
}

/** The holidays that have a day in the range, in order. One that began before it is cut short. */
export function holidaysBetween(calendar: Calendar, from: string, to: string): Holiday[] {
  const found: Holiday[] = [];
  for (const day of periodKeysBetween('day', from, to)) {
    const name = calendar.kindOf(day) === 'holiday' && calendar.holidayOn(day);
    const last = found.at(-1);
    if (!name) continue;
    if (last?.to !== addDays(day, -1)) found.push({ from: day, to: day, names: [name] });
    else Object.assign(last, { to: day, names: uniqBy([...last.names, name], ({ zh }) => zh) });
  }
  return found;
}

/** These two know nothing of officials' changes, so they are for generated data. The product uses `readCalendar`. */
export const { isWorkingDay, holidayOn } = calendarWith([]);
