import { isDeepStrictEqual } from 'node:util';
import { sortBy, uniqBy } from 'es-toolkit/array';

/** A price as an operator states it. Times are seconds since midnight, and prices are 1/10,000 yuan for a kWh. */
export interface TariffEntry {
  fromSecond: number;
  toSecond?: number;
  electricityPrice?: number;
  servicePrice?: number;
  fromDay?: string;
  toDay?: string;
  /** A `tariffKind` code. */
  kind?: number;
}

/** A stored price. It lies within one day, up to but not including `toSecond`. */
export interface PricedPeriod {
  fromSecond: number;
  toSecond: number;
  electricityPrice: number | null;
  servicePrice: number | null;
  fromDay: string | null;
  toDay: string | null;
  kind: number | null;
}

const daySeconds = 86_400;

/** Without an end, a price holds until the next one of its kind and dates starts, which may be tomorrow. */
function endOf(entry: TariffEntry, entries: readonly TariffEntry[]): number {
  const { fromSecond, toSecond, kind, fromDay, toDay } = entry;
  // An end of 07:59:59 includes that second.
  if (toSecond !== undefined) return toSecond % 60 === 59 ? toSecond + 1 : toSecond;
  const starts = entries
    .filter((other) => other.kind === kind && other.fromDay === fromDay && other.toDay === toDay)
    .map((other) => other.fromSecond % daySeconds);
  const later = starts.filter((start) => start > fromSecond % daySeconds);
  return Math.min(...(later.length > 0 ? later : starts));
}

/** Gives a tariff one form, however its entries are ordered or their ends are written, so that two can be compared. */
export function toPeriods(entries: readonly TariffEntry[]): PricedPeriod[] {
  const periods = entries.flatMap((entry) => {
    const {
      electricityPrice = null,
      servicePrice = null,
      fromDay = null,
      toDay = null,
      kind = null,
    } = entry;
    const [from, to] = [entry.fromSecond % daySeconds, endOf(entry, entries)];
    const between = (fromSecond: number, toSecond: number): PricedPeriod[] =>
      fromSecond < toSecond
        ? [{ fromSecond, toSecond, electricityPrice, servicePrice, fromDay, toDay, kind }]
        : [];
    return from < to ? between(from, to) : [...between(from, daySeconds), ...between(0, to)];
  });
  return sortBy(
    uniqBy(periods, (period) => JSON.stringify(period)),
    [
      ({ kind }) => kind ?? -1,
      ({ fromDay, toDay }) => `${fromDay} ${toDay}`,
      'fromSecond',
      (period) => JSON.stringify(period),
    ],
  );
}

/** The earliest start date, if each of the periods has one. */
function statedStart(periods: readonly PricedPeriod[]): string | undefined {
  const days = periods.flatMap(({ fromDay }) => fromDay ?? []);
  return days.length === periods.length ? days.toSorted()[0] : undefined;
}

/**
 * The day from which a changed tariff holds: the start date of its new prices, or else today. Operators change
 * prices and leave the old start date, so a past date counts only if it is after the previous version's.
 */
export function startOfVersion(
  periods: readonly PricedPeriod[],
  previous: { since: string; periods: readonly PricedPeriod[] } | undefined,
  today: string,
): string {
  const stated = statedStart(
    periods.filter((period) => !previous?.periods.some((old) => isDeepStrictEqual(old, period))),
  );
  if (stated && (!previous || stated > previous.since || stated >= today)) return stated;
  const first = statedStart(periods);
  return first && first > today ? first : today;
}
