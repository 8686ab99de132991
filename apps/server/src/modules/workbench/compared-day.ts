import { addDays, dayMs, dayOf, startOfDay } from '@evcs/domain/time';
import { badField } from '../../platform/refusal.ts';

/** A day, and the same weekday a week earlier, up to the same time of day. */
export interface ComparedDay {
  day: string;
  isToday: boolean;
  weekAgo: { day: string; from: Date; until: Date };
}

export function compareDay(now: Date, day = dayOf(now)): ComparedDay {
  if (day > dayOf(now)) {
    throw badField('day', { zh: '日期不能晚于今天', en: 'The day cannot be after today' });
  }
  const passedMs = Math.min(dayMs, now.getTime() - startOfDay(day).getTime());
  const earlier = addDays(day, -7);
  const from = startOfDay(earlier);
  return {
    day,
    isToday: day === dayOf(now),
    weekAgo: { day: earlier, from, until: new Date(from.getTime() + passedMs) },
  };
}

export const changeOn = (weekAgo: number, orders: number): number | null =>
  weekAgo > 0 ? orders / weekAgo - 1 : null;
