import { type ReportPart, reportParts } from '@evcs/contract/reports';
import { addMonths, periodDays, toIso } from '@evcs/domain/time';
import { availabilityOf, sumAvailability } from '../availability/index.ts';
import {
  compare,
  queryFigures,
  readCoverage,
  readStats,
  rowsByKey,
  type StatsContext,
  windowOfDays,
} from '../stats/index.ts';
import { findGaps } from './gaps.ts';
import type { ReportSubject } from './subject.ts';
import type { ReportFigures } from './tables.ts';

/** A station can have both DC and AC equipment, so availability is not grouped by that. */
const stationParts = reportParts.filter((part) => part !== 'equipmentType');

/** A month's figures as they stand. */
export async function gatherReport(
  context: StatsContext,
  { month, title, filters }: ReportSubject,
): Promise<ReportFigures> {
  const now = context.now();
  const days = periodDays(month);
  const range = compare(windowOfDays(days), 'month', 1, now);
  const coverage = await readCoverage(context.db, now);
  const { all, groupsOf } = await queryFigures(context, { ...filters, ...days }, reportParts, {
    coverage,
    range,
  });
  const seconds = await sumAvailability(context, { ...filters, ...days }, stationParts);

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
  const { trend } = await readStats(context, {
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
    // The trend starts at the first month with orders. Without any, it shows only the report's month.
    trend: trend.slice(trend.findIndex(({ orders }) => orders)),
    parts,
    incomplete: await findGaps(context, { ...filters, ...days }, parts.operator),
  };
}
