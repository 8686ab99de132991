import { type ReportPart, reportParts } from '@evcs/contract/reports';
import { addMonths, toIso } from '@evcs/domain/time';
import { availabilityOf, sumAvailability } from '../availability/index.ts';
import {
  compareOperators,
  compareRange,
  figuresOf,
  inOrder,
  nameGroups,
  queryFigures,
  readCoverage,
  readStats,
  rowsByKey,
  type StatsContext,
} from '../stats/index.ts';
import { findGaps } from './gaps.ts';
import type { ReportSubject } from './subject.ts';
import type { ReportFigures } from './tables.ts';

/** A station can have both DC and AC equipment, so availability is not grouped by that. */
const stationParts = reportParts.filter((part) => part !== 'equipmentType');

/** A period's figures as they stand. */
export async function gatherReport(
  context: StatsContext,
  { period, days, title, filters }: ReportSubject,
): Promise<ReportFigures> {
  const now = context.now();
  const range = compareRange(days, now);
  const coverage = await readCoverage(context.db, now, context.viewer.scope, filters);
  const { all, groupsOf } = await queryFigures(context, { ...filters, ...days }, reportParts, {
    coverage,
    range,
  });
  const seconds = await sumAvailability(context, { ...filters, ...days }, stationParts);

  async function gather(by: ReportPart) {
    const measured = rowsByKey(seconds, by);
    const { found, sumsOf } = await groupsOf(by);
    const groups = await nameGroups(
      context.db,
      context.viewer,
      context.province,
      { ...filters, by },
      found,
    );
    const names = new Map(groups.map(({ key, name }) => [key, name]));
    return inOrder([...names.keys()], sumsOf, '-energyKwh', range, coverage.now).map((key) => ({
      key,
      name: names.get(key) ?? key,
      ...figuresOf(sumsOf(key), range, coverage.now),
      ...availabilityOf(measured.get(key) ?? []),
    }));
  }

  const totals = {
    ...figuresOf(all, range, coverage.now),
    ...availabilityOf(seconds.filter(({ city }) => city)),
  };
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
    from: addMonths(`${days.to.slice(0, 7)}-01`, -12),
    to: days.to,
  });
  return {
    month: period,
    title,
    asOf: toIso(now),
    isRunning: now.getTime() < range.whole.until,
    totals,
    // The trend starts at the first month with orders. Without any, it shows only the report's month.
    trend: trend.slice(trend.findIndex(({ orders }) => orders)),
    ...(await compareOperators(context, { ...filters, ...days }, range, coverage)),
    parts,
    incomplete: await findGaps(context, { ...filters, ...days }, parts.operator, coverage),
  };
}
