import { Refusal } from '../../platform/refusal.ts';
import type { FileKind } from './columns/field.ts';
import type { ReadOptions } from './options.ts';
import { addRejection, addWarning, emptyReport, type ImportReport } from './report.ts';
import { readTable } from './rows/read-table.ts';
import type { TableRow } from './rows/table-row.ts';

export interface ImportProgress {
  phase: 'checking' | 'storing';
  done: number;
  /** The total is unknown until every row has been checked. */
  total: number | null;
}

export interface ImportRequest extends ReadOptions {
  path: string;
  operatorId: string;
  /** Its entry in the history, by which its orders can be withdrawn. */
  importId?: number;
  dryRun?: boolean;
  skipInvalid?: boolean;
  /**
   * Aborting stops the import between batches. What was stored stays, and running the same import again
   * completes it.
   */
  signal?: AbortSignal;
  onProgress?: (progress: ImportProgress) => void;
  onRejected?: (row: TableRow) => Promise<void>;
}

const rowsPerProgress = 2000;

/** The first pass, which stores nothing. `check` leaves a bad row's problems on the row. */
export async function checkFile(
  kind: FileKind,
  request: ImportRequest,
  check: (row: TableRow, report: ImportReport) => Promise<void> | void,
): Promise<ImportReport> {
  const report = emptyReport();
  const rows = readTable(request.path, kind, request, {
    onColumns: (columns) => {
      if (report.columns.length === 0) report.columns = columns;
    },
    onSkippedSheet: (problem) => addWarning(report, problem),
  });
  for await (const row of rows) {
    request.signal?.throwIfAborted();
    if (row.problems.length === 0) await check(row, report);
    if (row.problems.length === 0) for (const warning of row.warnings) addWarning(report, warning);
    else {
      addRejection(report, row.problems);
      await request.onRejected?.(row);
    }
    if (++report.read % rowsPerProgress === 0) {
      request.onProgress?.({ phase: 'checking', done: report.read, total: null });
    }
  }
  if (report.read === 0) {
    throw new Refusal(400, {
      zh: '文件只有表头，没有数据行',
      en: 'The file has a header but no rows',
    });
  }
  report.refused = report.rejected > 0 && !request.skipInvalid;
  return report;
}
