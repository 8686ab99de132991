import type { ImportSummary, LeftOutRow } from '@evcs/contract/import-account';
import type { Answer } from '@evcs/contract/import-options';
import type { Problem } from './problem.ts';
import type { Question } from './questions/question.ts';
import type { LeftOutColumn, ReadColumn } from './rows/inspection.ts';
import type { OwnTotal } from './rows/own-totals.ts';

/** The counts are always whole; only this many of each kind of message are kept. */
export const maxListed = 100;

export interface ImportReport {
  read: number;
  created: number;
  updated: number;
  unchanged: number;
  rejected: number;
  warnings: number;
  /** The file has open questions, or bad rows that were not to be skipped, so nothing was stored. */
  refused: boolean;
  questions: Question[];
  /** The operator's earlier answers that settled a question. */
  remembered: Answer[];
  /** The headers of the first sheet that was read. */
  headers: string[];
  columns: ReadColumn[];
  leftOutColumns: LeftOutColumn[];
  leftOutRows: LeftOutRow[];
  fileTotals: OwnTotal[];
  summary: ImportSummary | null;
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
  questions: [],
  remembered: [],
  headers: [],
  columns: [],
  leftOutColumns: [],
  leftOutRows: [],
  fileTotals: [],
  summary: null,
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
