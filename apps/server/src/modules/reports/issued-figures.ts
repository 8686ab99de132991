import { mapValues } from 'es-toolkit';
import type { ReportFigures } from './tables.ts';

const laterUsage = { bandKwh: null };

/** An issued report is never rewritten, so the figures that later releases added are unknown in it. */
export const withLaterFigures = (issued: ReportFigures): ReportFigures => ({
  ...issued,
  totals: { ...laterUsage, ...issued.totals },
  trend: issued.trend.map((month) => ({ ...laterUsage, ...month })),
  parts: mapValues(issued.parts, (rows) => rows.map((row) => ({ ...laterUsage, ...row }))),
});
