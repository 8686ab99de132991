import {
  describeProblem,
  type ImportProgress,
  type ImportReport,
  type Problem,
} from '../../modules/imports/index.ts';

const messageOf = (problem: Problem) => describeProblem(problem).en;

export function reportAsJson(report: ImportReport) {
  const listed = (problem: Problem) => {
    const { cause: _cause, ...position } = problem;
    return { ...position, message: messageOf(problem) };
  };
  const { rejectedRows, warningRows } = report;
  return {
    ...report,
    rejectedRows: rejectedRows.map(listed),
    warningRows: warningRows.map(listed),
  };
}

export function summaryOf({ read, created, updated, unchanged, rejected, warnings }: ImportReport) {
  const counts = Object.entries({ read, created, updated, unchanged, rejected, warnings });
  return counts.map(([name, count]) => `${name} ${count}`).join(', ');
}

/** What a person should read beside the counts. */
export function remarksOn(report: ImportReport, dryRun = false): string[] {
  const { columns, rejectedRows, warningRows, rejected, warnings, refused } = report;
  const moreRejected =
    rejected - new Set(rejectedRows.map((row) => `${row.sheet}/${row.line}`)).size;
  const moreWarnings = warnings - warningRows.length;
  return [
    `Columns: ${columns.map(({ field, header }) => `${field}="${header}"`).join(', ')}`,
    ...warningRows.map((problem) => `Warning: ${messageOf(problem)}`),
    moreWarnings > 0 && `… and ${moreWarnings} more warnings`,
    ...rejectedRows.map((problem) => `Rejected: ${messageOf(problem)}`),
    moreRejected > 0 && `… and ${moreRejected} more rejected rows`,
    refused &&
      'Nothing was stored. Mend the rejected rows, or pass --skip-invalid to store the others.',
    !refused && dryRun && 'This was a dry run: nothing was stored.',
  ].filter((remark) => remark !== false);
}

/** Overwrites one line of a terminal, and keeps out of logs. */
export function showProgress(progress: ImportProgress | null): void {
  if (!process.stderr.isTTY) return;
  const of = progress?.total ? ` of ${progress.total}` : '';
  process.stderr.clearLine(0);
  process.stderr.write(progress ? `${progress.phase} ${progress.done}${of}\r` : '');
}
