import { type ReportPart, reportParts } from '@evcs/contract/reports';
import { addMonths, periodDays, toIso } from '@evcs/domain/time';
import type { ReportFigures } from '../../../platform/db/tables/reports.ts';
import { divide } from '../analyse.ts';
import { availabilityOf, sumAvailability } from '../availability/queries.ts';
import { readCohorts } from '../read-cohorts.ts';
import { readStats } from '../read-stats.ts';
import type { Reader } from '../reader.ts';
import { compare, windowOfDays, windowsOf } from '../windows.ts';
import { findGaps } from './gaps.ts';
import type { ReportSubject } from './subject.ts';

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
  const cohorts = await readCohorts(reader, filters, reportParts, windowsOf([range]));
  const seconds = await sumAvailability(reader, { ...filters, ...days }, stationParts);

  async function gather(by: ReportPart) {
    const own = cohorts.filter(({ part }) => part === by);
    const measured = seconds.filter(({ part }) => part === by);
    const { all, groups } = await divide(reader, { ...filters, by }, own, range);
    return {
      totals: { ...all(range), ...availabilityOf(measured) },
      rows: groups.map(({ key, name, figuresIn }) => ({
        key,
        name,
        ...figuresIn(range),
        ...availabilityOf(measured.filter((group) => group.key === key)),
      })),
    };
  }

  const { totals, rows: city } = await gather('city');
  const parts = {
    city,
    county: (await gather('county')).rows,
    operator: (await gather('operator')).rows,
    stationType: (await gather('stationType')).rows,
    siteKind: (await gather('siteKind')).rows,
    equipmentType: (await gather('equipmentType')).rows,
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
    // Months before the first order are not known to have had none.
    trend: trend.slice(trend.findIndex(({ orders }) => orders > 0)),
    parts,
    incomplete: await findGaps(reader, { ...filters, ...days }, parts.operator),
  };
}
