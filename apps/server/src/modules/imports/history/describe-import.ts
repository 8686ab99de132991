import type { ImportDetail } from '@evcs/contract/imports';
import type { Db } from '../../../platform/db/db.ts';
import type { Viewer } from '../../../platform/viewer.ts';
import { fileKinds } from '../kinds.ts';
import type { Problem } from '../problem.ts';
import { nameOfUnit } from '../questions/header-questions.ts';
import { presentQuestion } from '../questions/question.ts';
import { emptyReport } from '../report.ts';
import { labelOfFigure } from '../rows/own-totals.ts';
import { onScreen } from '../screen-wording.ts';
import { presentImport, requireImport } from './queries.ts';
import { findObstacle } from './standing.ts';

export async function describeImport(
  db: Db,
  { language, scope }: Viewer,
  accountId: number,
  id: string,
): Promise<ImportDetail> {
  const row = await requireImport(db, scope, id);
  const report = row.report ?? emptyReport();
  const { fields } = fileKinds[row.kind];
  const hasFile = row.fileBytes !== null && row.accountId === accountId;
  const present = ({ sheet, line, column, value, cause }: Problem) => ({
    sheet,
    line,
    column: column ?? null,
    value: value ?? null,
    cause: onScreen(cause, language),
  });
  const read = report.columns.map(({ index, header, field, unit }) => {
    const { label, measure } = fields[field] ?? {};
    const unitName = measure && nameOfUnit(measure, unit, language);
    return {
      index,
      header,
      field,
      outcome: `${label?.[language]}${unitName ? ` (${unitName})` : ''}`,
    };
  });
  const leftOut = report.leftOutColumns.map(({ index, header, reason }) => ({
    index,
    header,
    field: null,
    outcome: reason[language],
  }));

  return {
    ...presentImport(row),
    options: row.options,
    hasFile,
    progress: row.progress,
    failure: row.failure && onScreen(row.failure, language),
    warnings: row.report?.warnings ?? null,
    rejectedRows: report.rejectedRows.map(present),
    warningRows: report.warningRows.map(present),
    // A question quotes the file's cells, which only its sender may see.
    questions: hasFile ? report.questions.map((asked) => presentQuestion(asked, language)) : [],
    columns: [...read, ...leftOut].toSorted((a, b) => a.index - b.index),
    leftOutRows: report.leftOutRows.map((left) => ({
      ...left,
      text: hasFile || left.kind === 'total' ? left.text : '',
    })),
    fileTotals: report.fileTotals.map((total) => ({
      ...total,
      figures: total.figures.map((figure) => ({
        ...figure,
        label: labelOfFigure(fields, figure.field)[language],
      })),
    })),
    summary: report.summary,
    obstacle: (await findObstacle(db, scope, 'store'))?.[language] ?? null,
    withdrawnBy: row.withdrawnBy,
    withdrawalReason: row.withdrawalReason,
  };
}
