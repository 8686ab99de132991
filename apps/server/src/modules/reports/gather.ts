import { type ReportPart, reportParts } from '@evcs/contract/reports';
import { addMonths, periodDays, toIso } from '@evcs/domain/time';
import { availabilityOf, sumAvailability } from '../availability/index.ts';
import {
  compare,
  divide,
  readClock,
  type Reader,
  readStats,
  rowsByKey,
  windowOfDays,
} from '../stats/index.ts';
import { findGaps } from './gaps.ts';
import type { ReportSubject } from './subject.ts';
import type { ReportFigures } from './tables.ts';

/** A station has equipment of several kinds, so its availability belongs to none. */
const stationParts = reportParts.filter((part) => part !== 'equipmentType');

/** A month's figures as they stand. */
export async function gatherReport(
  reader: Reader,
  { month, title, filters }: ReportSubject,
): Promise<ReportFigures> {
  const now = reader.now();
  const days = periodDays(month);
  const range = compare(windowOfDays(days), 'month', 1, now);
  const clock = await readClock(reader.db, now);
  const { all, groupsOf } = await divide(reader, { ...filters, ...days }, reportParts, {
    clock,
    range,
  });
  const seconds = await sumAvailability(reader, { ...filters, ...days }, stationParts);

  async function gather(by: ReportPart) {
    const measured = rowsByKey(seconds, by);
    return (await groupsOf(by)).map(({ key, name, figuresIn }) => ({
      key,
      name,
      ...figuresIn(range),
      ...availabilityOf(measured.get(key) ?? []),
    }));
  }

  const totals = { ...all(range), ...availabilityOf(seconds.filter(({ city }) => city)) };
  const parts = {
    city: await gather('city'),
    county: await gather('county'),
    operator: await gather('operator'),
    stationType: await gather('stationType'),
    siteKind: await gather('siteKind'),
    equipmentType: await gather('equipmentType'),
  };
  const { trend } = await readStats(reader, {
    ...filters,
    by: 'city',
    period: 'month',
    from: addMonths(days.from, -12),
    to: days.to,
  });
  return {
    month,
    title,
    asOf: toIso(now),
    isRunning: now.getTime() < range.whole.until,
    totals,
    // From the first month with orders, or else the month itself.
    trend: trend.slice(trend.findIndex(({ orders }) => orders)),
    parts,
    incomplete: await findGaps(reader, { ...filters, ...days }, parts.operator),
  };
}
