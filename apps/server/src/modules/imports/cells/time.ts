import type { DateOrder } from '@evcs/contract/import-options';
import { dayMs, hourMs, parseDateTime } from '@evcs/domain/time';
import { BadCell, type CellParser, isUnknown } from './cell.ts';
import type { Measure } from './number.ts';

const shanghaiOffsetMs = 8 * hourMs;
const monthNames = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const notATime = new BadCell(
  '不是有效的日期时间，应形如 2024-01-05 08:03:00',
  'is not a date and time such as 2024-01-05 08:03:00',
);
export const unclearOrder = new BadCell(
  '无法区分年、月、日，请用 --date-order ymd、mdy 或 dmy 指明',
  'could be more than one date; pass --date-order ymd, mdy or dmy',
);
const unclearZone = new BadCell(
  '所在列的表头写有无法识别的时区；请在表头写 (UTC) 或 (UTC+8)，或在每个时间后写明时差',
  'is under a header whose zone is not known; write (UTC) or (UTC+8) there, or an offset after each time',
);

const numericDate = /^(\d{1,4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,4})(?!\d) ?[日号]?/;
const compact = /^(\d{4})(\d\d)(\d\d)(?:[ t]?(\d\d)(\d\d)(\d\d)?)?$/;
const clock =
  /^[t, ]*(?<before>上午|下午)? ?(?<hour>\d{1,2})[:时点](?<minute>\d{1,2})(?:[:分](?<second>\d{1,2})(?:[.,]\d+)?秒?|分)? ?(?<after>am|pm)? ?(?<zone>z|utc|gmt)? ?(?:(?<sign>[+-])(?<hours>1[0-4]|0?\d)(?::?(?<minutes>[0-5]\d))?)?$/;

/** An instant, to the second. A time without an offset is Shanghai's, unless its column says UTC. */
export const dateTime: CellParser<Date> = (text, { dateOrder, serialEpoch, unit }) => {
  if (isUnknown(text) || text.startsWith('0000-00-00')) return null;
  // This is how most files write a time, and it is read many times as fast.
  const usual = unit === undefined && text.startsWith('20') && parseDateTime(text);
  if (usual) return usual;
  const plain = spellInDigits(text.normalize('NFKC').toLowerCase().replaceAll(/\s+/g, ' '));
  const offsetMs = offsetOfColumn(unit);
  if (offsetMs === undefined && !/:\d\d ?(z|[+-]\d[\d:]*)$/.test(plain)) return unclearZone;

  if (/^\d{5}([.,]\d+)?$/.test(plain)) {
    const seconds = Math.round((Number(plain.replace(',', '.')) * dayMs) / 1000);
    return new Date(serialEpoch + seconds * 1000 - (offsetMs ?? 0));
  }

  const [date, first = '', second = '', third = ''] = numericDate.exec(plain) ?? [];
  if (date === undefined) return notATime;
  const midnight = readDate([first, second, third], date.includes('年') ? 'ymd' : dateOrder);
  if (midnight instanceof BadCell) return midnight;
  const sinceMidnight = readClock(plain.slice(date.length), offsetMs ?? 0);
  return sinceMidnight === undefined ? notATime : new Date(midnight + sinceMidnight);
};

/** Undefined for a zone that is neither UTC nor Shanghai's. */
function offsetOfColumn(note: string | undefined): number | undefined {
  const zone = note && /^(?:utc|gmt)(.*?)(?:时间|time)?$/.exec(note);
  if (!zone || /^\+0?8(00)?$/.test(zone[1] ?? '')) return shanghaiOffsetMs;
  return /^\+?0*$/.test(zone[1] ?? '') ? 0 : undefined;
}

/** Rewrites `20240105080300`, `5 Jan 2024` and `Jan 5, 2024` with the year first. */
function spellInDigits(text: string): string {
  const month = (name: string) => monthNames.indexOf(name) + 1;
  const [, y, m, d, hour = '0', minute = '0', second = '0'] = compact.exec(text) ?? [];
  if (y) return `${y}-${m}-${d} ${hour}:${minute}:${second}`;
  return text
    .replace(/^([a-z]{3,9})\.? (\d{1,2}),? /, '$2 $1 ')
    .replace(
      /^(\d{1,2})[- ]([a-z]{3})[a-z]*[- ](\d{4})/,
      (_, day: string, name: string, year: string) => `${year}-${month(name)}-${day}`,
    );
}

/** Without a given order, a date is read only if every order that fits gives the same day. */
function readDate([a, b, c]: [string, string, string], given: DateOrder | undefined) {
  const days = { ymd: utcDay(a, b, c), mdy: utcDay(c, a, b), dmy: utcDay(c, b, a) };
  const order = a.length === 4 ? 'ymd' : given;
  const [day, ...others] = (order ? [days[order]] : Object.values(days)).filter(
    (reading) => reading !== undefined,
  );
  if (day === undefined) return notATime;
  return others.every((other) => other === day) ? day : unclearOrder;
}

function utcDay(year: string, month: string, day: string): number | undefined {
  if (!/^(19|2\d)?\d\d$/.test(year) || day.length > 2 || month.length > 2) return undefined;
  const date = new Date(Date.UTC(Number(year.padStart(4, '20')), Number(month) - 1, Number(day)));
  return date.getUTCMonth() === Number(month) - 1 ? date.getTime() : undefined;
}

/** Milliseconds from the date's midnight in UTC. */
function readClock(text: string, defaultOffsetMs: number): number | undefined {
  if (text.trim() === '') return -defaultOffsetMs;
  const parts = clock.exec(text)?.groups;
  if (!parts) return undefined;

  const half = parts.before ?? parts.after;
  const [written, minute, second] = [
    +(parts.hour ?? 0),
    +(parts.minute ?? 0),
    +(parts.second ?? 0),
  ];
  if (minute > 59 || second > 59 || (half && written > 12)) return undefined;
  const hour = half ? (written % 12) + (half === 'pm' || half === '下午' ? 12 : 0) : written;
  const ms = ((hour * 60 + minute) * 60 + second) * 1000;
  if (ms > dayMs) return undefined;

  if (!parts.sign) return ms - (parts.zone ? 0 : defaultOffsetMs);
  const offsetMs = (Number(parts.hours) + Number(parts.minutes ?? 0) / 60) * hourMs;
  return ms - Math.round(parts.sign === '-' ? -offsetMs : offsetMs);
}

/** A time of day without a date, in a form that `dateTime` reads after one. A sheet may hold it as a fraction of a day. */
export function timeOfDay(text: string): string | undefined {
  if (/^(19|20)\d\d\D|^\d+[-/]/.test(text)) return undefined;
  if (/^0([.,]\d+)?$/.test(text)) {
    const seconds = Math.round((Number(text.replace(',', '.')) * dayMs) / 1000);
    return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].join(':');
  }
  return clock.test(text.normalize('NFKC').toLowerCase()) ? text : undefined;
}

const named = (names: string, seconds: number) =>
  Object.fromEntries(names.split('|').map((name) => [name, seconds]));

const secondsIn: Readonly<Record<string, number>> = {
  ...named('s|sec|secs|second|seconds|秒|秒钟', 1),
  ...named('min|m|mins|minute|minutes|分钟|分', 60),
  ...named('h|hr|hrs|hour|hours|小时|时', 3600),
};

const spans = new Map(Object.entries({ ...secondsIn, ...named('d|天', 86_400) }));

/** Its units differ by more than decimal places, so each stands beside its seconds. */
export const timeSpan: Measure = { units: secondsIn };

const notADuration = new BadCell(
  '不是时长，应形如 1:05:00 或 65分钟',
  'is not a duration such as 1:05:00 or 65 min',
);
const unclearDuration = new BadCell(
  '没有单位，请用 --unit duration=单位 指明',
  'has no unit; pass --unit duration=UNIT',
);

/** Whether a duration is a bare number, or `1:05`, which may count from hours or from minutes. */
export const needsTimeUnit = (text: string) => /^\d+([.,:]\d+)?$/.test(text.normalize('NFKC'));

/** Seconds, from `1:05:00`, `1小时5分` or a number in its column's unit. */
export const duration: CellParser<number> = (text, { unit = '', decimalMark }) => {
  if (isUnknown(text)) return null;
  const written = text.normalize('NFKC').toLowerCase().replaceAll(' ', '');
  const plain = decimalMark === 'comma' ? written.replace(',', '.') : written;
  const [, first, second, third] = /^(\d{1,4}):([0-5]?\d)(?::([0-5]?\d))?$/.exec(plain) ?? [];
  if (third) return Number(first) * 3600 + Number(second) * 60 + Number(third);
  const own = spans.get(unit);
  if (needsTimeUnit(plain) && own === undefined) return unclearDuration;
  if (first)
    return own === 1 ? notADuration : Math.round((+first + Number(second) / 60) * (own ?? 0));

  const parts = [...plain.matchAll(/(\d{1,7}(?:\.\d+)?)(\p{L}*)/guy)];
  const seconds = parts.reduce(
    (sum, [, n, name = '']) => sum + Number(n) * (spans.get(name || unit) ?? Number.NaN),
    0,
  );
  const isWhole = parts.map(([part]) => part).join('') === plain;
  return isWhole && !Number.isNaN(seconds) ? Math.round(seconds) : notADuration;
};
