import type { Text } from './text.ts';
import { addDays, addMonths, periodDays } from './time.ts';

export const reportKinds = {
  month: { zh: '月报', en: 'Month' },
  quarter: { zh: '季报', en: 'Quarter' },
  half: { zh: '半年报', en: 'Half year' },
  year: { zh: '年报', en: 'Year' },
  holiday: { zh: '节假日', en: 'Holiday' },
} satisfies Record<string, Text>;
export type ReportKind = keyof typeof reportKinds;

const monthsIn = { month: 1, quarter: 3, half: 6, year: 12 };
export type CalendarKind = keyof typeof monthsIn;

/** A holiday is named by its first day. */
export const reportPeriodPattern =
  /^(20\d\d(-(0[1-9]|1[0-2]|Q[1-4]|H[12]))?|holiday-20\d\d-\d\d-\d\d)$/;

const calendarKindOf = (period: string): CalendarKind =>
  period.length === 4
    ? 'year'
    : period[5] === 'Q'
      ? 'quarter'
      : period[5] === 'H'
        ? 'half'
        : 'month';

export const kindOfReport = (period: string): ReportKind =>
  period.startsWith('holiday') ? 'holiday' : calendarKindOf(period);

export function reportPeriodOn(kind: CalendarKind, day: string): string {
  const nth = Math.ceil(Number(day.slice(5, 7)) / monthsIn[kind]);
  const year = day.slice(0, 4);
  return { month: day.slice(0, 7), quarter: `${year}-Q${nth}`, half: `${year}-H${nth}`, year }[
    kind
  ];
}

/** Not for a holiday, whose days only the calendar knows. */
export function daysOfReport(period: string): { from: string; to: string } {
  if (calendarKindOf(period) !== 'half') return periodDays(period);
  const from = `${period.slice(0, 4)}-${period.endsWith('1') ? '01' : '07'}-01`;
  return { from, to: addDays(addMonths(from, 6), -1) };
}

/** The period of the same kind that lies some months earlier: by default, the one just before. */
export function periodBefore(period: string, months = monthsIn[calendarKindOf(period)]): string {
  return reportPeriodOn(calendarKindOf(period), addMonths(daysOfReport(period).from, -months));
}

export function reportPeriodName(period: string): Text {
  const [year, nth] = [period.slice(0, 4), Number(period[6])];
  const kind = calendarKindOf(period);
  if (kind === 'year') return { zh: `${year}年`, en: year };
  if (kind === 'quarter')
    return { zh: `${year}年第${'一二三四'[nth - 1]}季度`, en: `Q${nth} ${year}` };
  if (kind === 'half')
    return { zh: `${year}年${nth === 1 ? '上' : '下'}半年`, en: `H${nth} ${year}` };
  return {
    zh: `${year}年${Number(period.slice(5))}月`,
    en: new Date(`${period}-01`).toLocaleDateString('en', {
      year: 'numeric',
      month: 'long',
      timeZone: 'UTC',
    }),
  };
}

export const reportCellKinds = [
  'text',
  'count',
  'decimal',
  'number',
  'percent',
  'yuan',
  'kwh',
] as const;
export type ReportCellKind = (typeof reportCellKinds)[number];

/** A table's cell as the screen, the print and the Word file all show it. Energy and money keep every digit. */
export function showCell(kind: ReportCellKind, cell: string | number | null | undefined): string {
  if (cell === null || cell === undefined) return '—';
  if (kind === 'text') return String(cell);
  if (kind === 'percent') return `${(Number(cell) * 100).toFixed(1).replace(/^-(?=0\.0$)/, '')}%`;
  const places = { count: 0, decimal: 1 }[String(kind)];
  const [whole = '', fraction] = (
    places === undefined ? String(cell) : Number(cell).toFixed(places)
  ).split('.');
  return whole.replaceAll(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}
