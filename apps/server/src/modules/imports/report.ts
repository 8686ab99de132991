import type { Column } from './columns/recognise-columns.ts';
import type { Problem } from './problem.ts';

/** The counts are always whole; only this many of each kind of message are kept. */
const maxListed = 100;

export interface ImportReport {
  read: number;
  created: number;
  updated: number;
  unchanged: number;
  rejected: number;
  warnings: number;
  /** The file has bad rows that were not to be skipped, so nothing was stored. */
  refused: boolean;
  /** The columns of the first sheet that was read. */
  columns: Column[];
  rejectedRows: Problem[];
  warningRows: Problem[];
}

export const emptyReport = (): ImportReport => ({
  read: 0,
  created: 0,
  updated: 0,
  unchanged: 0,
  rejected: 0,
  warnings: 0,
  refused: false,
  columns: [],
  rejectedRows: [],
  warningRows: [],
});

export function addRejection(report: ImportReport, problems: Problem[]): void {
  report.rejected += 1;
  report.rejectedRows.push(...problems.slice(0, maxListed - report.rejectedRows.length));
}

export function addWarning(report: ImportReport, problem: Problem): void {
  report.warnings += 1;
  if (report.warningRows.length < maxListed) report.warningRows.push(problem);
}
