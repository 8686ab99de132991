import { dayOf, formatDateTime, isDay, parseDateTime } from '@evcs/domain/time';
import type { Codec } from './codec.ts';
import { quote, scalarText } from './json.ts';

const standard = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/;
const compact = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)$/;
const loose =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)[ T](\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?$/;
const earliest = Date.UTC(1900, 0);

function parseOtherForm(text: string): Date | undefined {
  if (/^\d{10}$/.test(text)) return new Date(Number(text) * 1000);
  if (/^\d{13}$/.test(text)) return new Date(Number(text));
  const match = compact.exec(text) ?? loose.exec(text);
  if (!match) return undefined;
  const [year, month, date, hour, minute, second] = match
    .slice(1, 7)
    .map((part: string | undefined) => (part ?? '').padStart(2, '0'));
  const wall = `${year}-${month}-${date} ${hour}:${minute}:${second}`;
  const inShanghai = parseDateTime(wall);
  return inShanghai && match[7] ? new Date(wall.replace(' ', 'T') + match[7]) : inShanghai;
}

/** A time without an offset is Shanghai's. */
export function parseTime(text: string): Date | undefined {
  const date = standard.test(text) ? parseDateTime(text) : parseOtherForm(text.trim());
  return date && date.getTime() >= earliest ? date : undefined;
}

export const timeStampOf = (date: Date) => formatDateTime(date).replaceAll(/\D/g, '');

export const time: Codec<Date> = {
  read(raw, field, findings) {
    const sent = scalarText(raw) ?? '';
    const date = parseTime(sent);
    if (date && !standard.test(sent)) findings.note('timeFormat', field, quote(field, raw));
    return date;
  },
  write: formatDateTime,
};

/** A Shanghai date. */
export const day: Codec<string> = {
  read(raw, field, findings) {
    const sent = scalarText(raw) ?? '';
    if (isDay(sent)) return Date.parse(sent) >= earliest ? sent : undefined;
    const date = parseTime(sent) ?? parseTime(`${sent} 00:00`);
    if (date) findings.note('timeFormat', field, quote(field, raw));
    return date && dayOf(date);
  },
  write: (value) => value,
};

/** HHmmss on the wire, and seconds since midnight for us. */
export const secondOfDay: Codec<number> = {
  read(raw) {
    const digits = scalarText(raw)?.replaceAll(':', '').padStart(6, '0') ?? '';
    if (digits === '240000') return 86_400;
    const match = /^([01]\d|2[0-3])([0-5]\d)([0-5]\d)$/.exec(digits);
    return match?.slice(1).reduce((seconds, part) => seconds * 60 + Number(part), 0);
  },
  write: (seconds) =>
    new Date(Math.min(seconds, 86_399) * 1000).toISOString().slice(11, 19).replaceAll(':', ''),
};
