import type { DayKind } from '@evcs/contract/policy';
import type { Text } from '@evcs/domain/text';
import { weekdayOf } from '@evcs/domain/time';
// The library's functions answer for the wrong day west of Greenwich, so only its data is used.
import published from 'chinese-days/dist/chinese-days.json' with { type: 'json' };

const holidays = new Map<string, string>(Object.entries(published.holidays));
const makeUpDays = new Set(Object.keys(published.workdays));

export const isWeekend = (day: string): boolean => weekdayOf(day) > 5;

/** The State Council's calendar with these changes. In a year that it has not published, every day is ordinary. */
export function calendarWith(
  changes: readonly { day: string; kind: DayKind; name: string | null }[],
) {
  const changed = new Map(changes.map((change) => [change.day, change]));
  const kindOf = (day: string): DayKind =>
    changed.get(day)?.kind ??
    (holidays.has(day) ? 'holiday' : makeUpDays.has(day) ? 'working' : 'ordinary');
  return {
    kindOf,
    isChanged: (day: string): boolean => changed.has(day),
    isWorkingDay: (day: string): boolean =>
      kindOf(day) === 'ordinary' ? !isWeekend(day) : kindOf(day) === 'working',
    holidayOn: (day: string): Text | undefined => {
      const own = changed.get(day);
      const [en, zh] = own ? [own.name, own.name] : (holidays.get(day)?.split(',') ?? []);
      return en && zh ? { zh, en } : undefined;
    },
  };
}

export type Calendar = ReturnType<typeof calendarWith>;

/** These two know nothing of officials' changes, so they are for generated data. The product uses `readCalendar`. */
export const { isWorkingDay, holidayOn } = calendarWith([]);
