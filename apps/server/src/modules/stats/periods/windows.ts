import {
  addDays,
  addMonths,
  dayMs,
  dayOf,
  daysBetween,
  hourMs,
  type Period,
  periodDays,
  periodKey,
  periodKeysBetween,
  startOfDay,
} from '@evcs/domain/time';
import type { Range } from './range.ts';

/** Whole hours from one instant until another, in milliseconds. */
export interface Window {
  from: number;
  until: number;
}

/** A window, with the earlier windows that it is compared with. */
export interface Comparison {
  whole: Window;
  /** The hours of the window that are over. Only these are compared with the same hours of a base. */
  elapsed: Window;
  previous: Window | undefined;
  yearBefore: Window | undefined;
}

export const timeOf = (day: string): number => startOfDay(day).getTime();

export const windowOfDays = ({ from, to }: Range): Window => ({
  from: timeOf(from),
  until: timeOf(to) + dayMs,
});

/** The part of a period that lies within a range. */
export function windowOfPeriod(key: string, range: Window): Window {
  if (key.includes('T')) {
    const from = Date.parse(`${key}:00:00+08:00`);
    return { from, until: from + hourMs };
  }
  const { from, until } = windowOfDays(periodDays(key));
  return { from: Math.max(from, range.from), until: Math.min(until, range.until) };
}

/** A day that the earlier month lacks becomes that month's end. */
function monthsBefore(time: number, count: number): number {
  const day = dayOf(new Date(time));
  const earlier = addMonths(day, -count);
  return timeOf(earlier) + (earlier.slice(8) === day.slice(8) ? time - timeOf(day) : dayMs);
}

const byMonths = ({ from, until }: Window, count: number): Window => ({
  from: monthsBefore(from, count),
  until: monthsBefore(until, count),
});

const byTime = ({ from, until }: Window, ms: number): Window => ({
  from: from - ms,
  until: until - ms,
});

function periodsBefore(window: Window, period: Period, count: number): Window {
  if (period === 'year') return byMonths(window, 12 * count);
  if (period === 'quarter') return byMonths(window, 3 * count);
  if (period === 'month') return byMonths(window, count);
  return byTime(window, count * { week: 7 * dayMs, day: dayMs, hour: hourMs }[period]);
}

function yearBefore(window: Window, period: Period): Window | undefined {
  if (period === 'week') {
    const week = periodKey('week', new Date(window.from));
    const twin = `${Number(week.slice(0, 4)) - 1}${week.slice(4)}`;
    const monday = startOfDay(periodDays(twin).from);
    // Most years have no week 53.
    if (periodKey('week', monday) !== twin) return undefined;
    return byTime(window, timeOf(periodDays(week).from) - monday.getTime());
  }
  const { from, until } = byMonths(window, 12);
  if (period === 'year' || period === 'quarter' || period === 'month') return { from, until };
  // Days are matched one for one, so 28 February does not gain a leap day.
  return { from, until: Math.min(until, monthsBefore(window.until - hourMs, 12) + hourMs) };
}

const unlessEmpty = (window: Window | undefined): Window | undefined =>
  window && window.from < window.until ? window : undefined;

/** `whole` spans `count` periods, so the previous one lies that many back. */
export function compare(whole: Window, period: Period, count: number, now: Date): Comparison {
  const thisHour = Math.floor(now.getTime() / hourMs) * hourMs;
  const elapsed = { from: whole.from, until: Math.min(whole.until, thisHour) };
  const hasBegun = unlessEmpty(elapsed);
  const twin = hasBegun && unlessEmpty(yearBefore(elapsed, period));
  return {
    whole,
    elapsed,
    previous: hasBegun && unlessEmpty(periodsBefore(elapsed, period, count)),
    // A window of more than a year would be compared with a part of itself.
    yearBefore: twin && twin.until <= whole.from ? twin : undefined,
  };
}

/** Whole months are set against as many months before, and any other range against as many days before. */
export function compareRange({ from, to }: Range, now: Date): Comparison {
  const whole = windowOfDays({ from, to });
  if (!from.endsWith('-01') || !addDays(to, 1).endsWith('-01'))
    return compare(whole, 'day', daysBetween(from, to) + 1, now);
  return compare(whole, 'month', periodKeysBetween('month', from, to).length, now);
}

/** A range that is compared with nothing. */
export function alone(days: Range): Comparison {
  const whole = windowOfDays(days);
  return { whole, elapsed: whole, previous: undefined, yearBefore: undefined };
}

export const windowsOf = (comparisons: readonly Comparison[]): Window[] =>
  comparisons.flatMap((comparison) =>
    [comparison.whole, comparison.elapsed, comparison.previous, comparison.yearBefore].flatMap(
      (window) => unlessEmpty(window) ?? [],
    ),
  );
