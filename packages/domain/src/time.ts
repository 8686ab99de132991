// Every time is Asia/Shanghai, whatever the host's zone. A day is 'YYYY-MM-DD'.

export const minuteMs = 60_000;
export const hourMs = 3_600_000;
export const dayMs = 86_400_000;

/** China has had no summer time since 1991, so the offset is a constant. */
const offsetMs = 28_800_000;

export const periods = ['year', 'quarter', 'month', 'week', 'day', 'hour'] as const;
export type Period = (typeof periods)[number];

/** Booking asks for a bill's day many times, and formatting it is slow, so the last answer is kept. */
let lastDay = { since: Number.NaN, day: '' };

export function dayOf(date: Date): string {
  const elapsed = date.getTime() - lastDay.since;
  if (!(elapsed >= 0 && elapsed < dayMs)) {
    const midnight = Math.floor((date.getTime() + offsetMs) / dayMs) * dayMs;
    lastDay = { since: midnight - offsetMs, day: new Date(midnight).toISOString().slice(0, 10) };
  }
  return lastDay.day;
}

export const startOfDay = (day: string): Date => new Date(`${day}T00:00:00+08:00`);

const twoDigits = (value: number) => (value < 10 ? `0${value}` : `${value}`);

/** 'HH:mm:ss' as a clock in Shanghai shows it. */
function timeOfDay(date: Date): string {
  const wall = new Date(date.getTime() + offsetMs);
  return `${twoDigits(wall.getUTCHours())}:${twoDigits(wall.getUTCMinutes())}:${twoDigits(wall.getUTCSeconds())}`;
}

/** Milliseconds appear only when there are some. */
export function toIso(date: Date): string {
  const ms = date.getUTCMilliseconds();
  return `${dayOf(date)}T${timeOfDay(date)}${ms ? `.${String(ms).padStart(3, '0')}` : ''}+08:00`;
}

export const formatDateTime = (date: Date): string => `${dayOf(date)} ${timeOfDay(date)}`;

const dateTime = /^\d{4}-\d\d-\d\d (?:[01]\d|2[0-3]):\d\d:\d\d$/;

/** Reads exactly 'YYYY-MM-DD HH:mm:ss', and only a time that exists. */
export function parseDateTime(text: string): Date | undefined {
  if (!dateTime.test(text)) return undefined;
  const wall = new Date(`${text.replace(' ', 'T')}Z`);
  // 30 February is read as a day in March.
  const exists = wall.getUTCDate() === Number(text.slice(8, 10));
  return exists ? new Date(wall.getTime() - offsetMs) : undefined;
}

export const isDay = (text: string): boolean => parseDateTime(`${text} 00:00:00`) !== undefined;

export const minutesAfter = (time: Date, minutes: number): Date =>
  new Date(time.getTime() + minutes * minuteMs);

export const addDays = (day: string, count: number): string =>
  dayOf(new Date(startOfDay(day).getTime() + count * dayMs));

/** Negative when `to` is the earlier. */
export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / dayMs;

/** Stops at the end of a shorter month: 31 January plus one month is the last of February. */
export function addMonths(day: string, count: number): string {
  const date = new Date(day);
  const dayOfMonth = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + count + 1, 0);
  date.setUTCDate(Math.min(dayOfMonth, date.getUTCDate()));
  return date.toISOString().slice(0, 10);
}

/** Monday is 1 and Sunday 7. */
export const weekdayOf = (day: string): number => new Date(day).getUTCDay() || 7;

const mondayOf = (day: string) => addDays(day, 1 - weekdayOf(day));

/** An ISO week belongs to the year of its Thursday. */
function weekKey(day: string): string {
  const thursday = addDays(mondayOf(day), 3);
  const year = thursday.slice(0, 4);
  return `${year}-W${twoDigits(Math.floor(daysBetween(`${year}-01-01`, thursday) / 7) + 1)}`;
}

const keyLengths = { year: 4, month: 7, day: 10, hour: 13 };

/** '2026', '2026-Q1', '2026-01', '2026-W01', '2026-01-31' or '2026-01-31T08'. Keys sort as time does. */
export function periodKey(period: Period, date: Date): string {
  if (period === 'week') return weekKey(dayOf(date));
  const clock = toIso(date);
  if (period === 'quarter')
    return `${clock.slice(0, 4)}-Q${Math.ceil(Number(clock.slice(5, 7)) / 3)}`;
  return clock.slice(0, keyLengths[period]);
}

/** A period's first and last day. */
export function periodDays(key: string): { from: string; to: string } {
  if (key.length === keyLengths.year) return { from: `${key}-01-01`, to: `${key}-12-31` };
  if (key[5] === 'Q') {
    const from = addMonths(`${key.slice(0, 4)}-01-01`, (Number(key[6]) - 1) * 3);
    return { from, to: addDays(addMonths(from, 3), -1) };
  }
  if (key.length === keyLengths.month) {
    return {
      from: `${key}-01`,
      to: addMonths(`${key.slice(0, 4)}-01-31`, Number(key.slice(5)) - 1),
    };
  }
  const [year, week] = key.split('-W');
  if (week === undefined) return { from: key.slice(0, 10), to: key.slice(0, 10) };
  const monday = addDays(mondayOf(`${year}-01-04`), (Number(week) - 1) * 7);
  return { from: monday, to: addDays(monday, 6) };
}

/** Every period that the days touch, both ends included, in order. */
export function periodKeysBetween(period: Period, fromDay: string, toDay: string): string[] {
  const keys: string[] = [];
  const end = startOfDay(toDay).getTime() + dayMs;
  for (let time = startOfDay(fromDay).getTime(); time < end;) {
    const key = periodKey(period, new Date(time));
    keys.push(key);
    time = period === 'hour' ? time + hourMs : startOfDay(periodDays(key).to).getTime() + dayMs;
  }
  return keys;
}
