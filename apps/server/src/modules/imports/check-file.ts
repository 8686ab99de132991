import type { ReadOptions } from '@evcs/contract/import-options';
import type { Text } from '@evcs/domain/text';
import { Refusal } from '../../platform/refusal.ts';
import type { FileKind } from './columns/file-kind.ts';
import { type Question, Unanswered } from './questions/question.ts';
import { addRejection, addWarning, emptyReport, type ImportReport, maxListed } from './report.ts';
import { Inspection } from './rows/inspection.ts';
import { labelOfFigure, type OwnTotal } from './rows/own-totals.ts';
import { readTable, readTableAgain } from './rows/read-table.ts';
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
  /** The check stops early at a question for which this is true. */
  stopsAt?: (question: Question, headers: string[]) => boolean;
  onRejected?: (row: TableRow) => Promise<void>;
}

const rowsPerProgress = 2000;

/** The first pass, which stores nothing. `check` leaves a bad row's problems on the row. */
export async function checkFile(
  kind: FileKind,
  request: ImportRequest,
  check: (row: TableRow, report: ImportReport) => Promise<void> | void,
): Promise<{ report: ImportReport; readAgain: () => AsyncGenerator<TableRow> }> {
  const { path, stopsAt } = request;
  const report = emptyReport();
  const inspection = new Inspection(kind, request);
  try {
    for await (const row of readTable(path, kind, request, { inspection, stopsAt })) {
      request.signal?.throwIfAborted();
      if (row.problems.length === 0 && !row.isInQuestion) await check(row, report);
      if (row.problems.length === 0)
        for (const warning of row.warnings) addWarning(report, warning);
      else {
        addRejection(report, row.problems);
        await request.onRejected?.(row);
      }
      if (++report.read % rowsPerProgress === 0) {
        request.onProgress?.({ phase: 'checking', done: report.read, total: null });
      }
    }
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    report.questions = error.questions;
  }
  if (report.read === 0 && report.questions.length === 0) {
    throw new Refusal(400, {
      zh: '文件只有表头，没有数据行',
      en: 'The file has a header but no rows',
    });
  }

  const totals = inspection.totals.compare();
  const disagreeing = totals.filter(({ agrees }) => !agrees);
  for (const problem of inspection.skippedSheets) addWarning(report, problem);
  for (const total of report.questions.length === 0 ? disagreeing : []) {
    addWarning(report, {
      sheet: total.sheet,
      line: total.line,
      value: total.label,
      cause: disagreement(kind, total),
    });
  }
  Object.assign(report, inspection.columns(), {
    headers: inspection.headers,
    leftOutRows: inspection.leftOutRows.slice(0, maxListed),
    fileTotals: [...disagreeing, ...totals.filter(({ agrees }) => agrees).slice(-maxListed)].slice(
      0,
      maxListed,
    ),
    refused: report.questions.length > 0 || (report.rejected > 0 && !request.skipInvalid),
  } satisfies Partial<ImportReport>);
  return { report, readAgain: () => readTableAgain(path, kind, request, inspection) };
}

function disagreement({ fields }: FileKind, { figures }: OwnTotal): Text {
  const differing = figures
    .filter(({ stated, ours }) => stated !== ours)
    .map((figure) => ({ ...figure, label: labelOfFigure(fields, figure.field) }));
  return {
    zh: `与各行之和不一致：${differing.map(({ label, stated, ours }) => `${label.zh}写的是 ${stated}，各行相加为 ${ours}`).join('；')}`,
    en: `does not agree with the rows: ${differing.map(({ label, stated, ours }) => `${label.en} is ${stated}, and they add up to ${ours}`).join('; ')}`,
  };
}
