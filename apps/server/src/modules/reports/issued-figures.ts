import type { MonthlyReport } from '@evcs/contract/reports';
import { mapValues } from 'es-toolkit';
import type { ReportFigures } from './tables.ts';

const laterUsage = { bandKwh: null };
const laterFigures = {
  ...laterUsage,
  isCovered: true,
  dataUpTo: null,
  stationsWithoutPiles: null,
  pilesWithoutPower: null,
};
const laterChanges = { base: null };
const laterReport = { likeForLike: { onPrevious: null, onYearBefore: null }, lateOperators: [] };

const completed = <Row extends MonthlyReport['totals']>(row: Row): Row => ({
  ...laterFigures,
  ...row,
  onPrevious: { ...laterChanges, ...row.onPrevious },
  onYearBefore: { ...laterChanges, ...row.onYearBefore },
});

/** An issued report is never rewritten, so the figures that later releases added are unknown in it. */
export const withLaterFigures = (issued: ReportFigures): ReportFigures => ({
  ...laterReport,
  ...issued,
  totals: completed(issued.totals),
  trend: issued.trend.map((month) => ({ ...laterUsage, ...month })),
  parts: mapValues(issued.parts, (rows) => rows.map(completed)),
});
