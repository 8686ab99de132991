import type { Text } from '@evcs/domain/text';
import { weekdayOf } from '@evcs/domain/time';
// The library's functions answer for the wrong day west of Greenwich, so only its data is used.
import published from 'chinese-days/dist/chinese-days.json' with { type: 'json' };

const holidays = new Map<string, string>(Object.entries(published.holidays));
const makeUpDays = new Set(Object.keys(published.workdays));

export const isWeekend = (day: string): boolean => weekdayOf(day) > 5;

/** By the State Council's calendar. In a year that it has not published, every weekday is a working day. */
export const isWorkingDay = (day: string): boolean =>
  makeUpDays.has(day) || !(isWeekend(day) || holidays.has(day));

export function holidayOn(day: string): Text | undefined {
  const [en, zh] = holidays.get(day)?.split(',') ?? [];
  return en && zh ? { zh, en } : undefined;
}
