import type { ImportSummary } from '@evcs/contract/import-account';
import type { Answer } from '@evcs/contract/import-options';
import { regionName } from '@evcs/domain/regions';
import {
  describeProblem,
  describeQuestion,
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
    questions: report.questions.map((asked) => ({
      ...asked,
      text: describeQuestion(asked),
      choices: asked.choices.map(({ value }) => value),
    })),
    leftOutColumns: report.leftOutColumns.map((column) => ({
      ...column,
      reason: column.reason.en,
    })),
    rejectedRows: rejectedRows.map(listed),
    warningRows: warningRows.map(listed),
  };
}

export function summaryOf({ read, created, updated, unchanged, rejected, warnings }: ImportReport) {
  const counts = Object.entries({ read, created, updated, unchanged, rejected, warnings });
  return counts.map(([name, count]) => `${name} ${count}`).join(', ');
}

function flagOf({ about, field, word, value }: Answer): string {
  const flag =
    about === 'words' ? 'word' : about.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return `--${flag} ${[field, word].filter(Boolean).join(':')}${field ? '=' : ''}${value}`;
}

function describeSummary(summary: ImportSummary): string {
  const cities = summary.cities.map((city) => {
    const name = regionName(city.cityCode ?? '')?.en ?? 'unknown place';
    return `${name} ${'orders' in city ? city.orders : city.stations}`;
  });
  const figures =
    summary.kind === 'stations'
      ? [
          `${summary.stations} stations`,
          `${summary.piles ?? 'unknown'} piles`,
          `${summary.located} with a position`,
        ]
      : [
          `${summary.orders} orders`,
          summary.from && `${summary.from.slice(0, 10)} to ${summary.to?.slice(0, 10)}`,
          summary.energyKwh && `${summary.energyKwh} kWh`,
          summary.totalAmount ? `¥${summary.totalAmount}` : 'money unknown',
          summary.meanPrice && `¥${summary.meanPrice} a kWh`,
          Number(summary.refundAmount) > 0 && `¥${summary.refundAmount} refunded`,
        ];
  return `New or changed: ${figures.filter(Boolean).join(', ')} (${cities.join(', ')})`;
}

const placeOf = ({ sheet, line }: Pick<Problem, 'sheet' | 'line'>) =>
  `${sheet ? `sheet "${sheet}", ` : ''}line ${line}`;

/** What a person should read beside the counts. */
export function remarksOn(report: ImportReport, dryRun = false): string[] {
  const { columns, rejectedRows, warningRows, rejected, warnings, refused, questions, summary } =
    report;
  const moreRejected =
    rejected - new Set(rejectedRows.map((row) => `${row.sheet}/${row.line}`)).size;
  const moreWarnings = warnings - warningRows.length;
  return [
    `Columns: ${columns.map(({ field, header }) => `${field}="${header}"`).join(', ')}`,
    ...[...Map.groupBy(report.leftOutColumns, ({ reason }) => reason.en)].map(
      ([reason, alike]) =>
        `Not read: ${alike.map(({ header, index }) => `"${header || `#${index + 1}`}"`).join(', ')}. ${reason}.`,
    ),
    report.remembered.length > 0 &&
      `Remembered for this operator: ${report.remembered.map(flagOf).join(' ')}`,
    ...report.leftOutRows.map((row) => `Left out as a ${row.kind}: ${placeOf(row)}: ${row.text}`),
    ...report.fileTotals
      .filter(({ agrees }) => agrees)
      .map((total) => `The file's total on ${placeOf(total)} agrees with ours.`),
    ...warningRows.map((problem) => `Warning: ${messageOf(problem)}`),
    moreWarnings > 0 && `… and ${moreWarnings} more warnings`,
    ...rejectedRows.map((problem) => `Rejected: ${messageOf(problem)}`),
    moreRejected > 0 && `… and ${moreRejected} more rejected rows`,
    ...questions.map((asked) => `Question: ${describeQuestion(asked)}`),
    summary !== null && summary.cities.length > 0 && describeSummary(summary),
    refused &&
      (questions.length > 0
        ? 'Nothing was stored. Run the command again with the answers, which are remembered for this operator.'
        : 'Nothing was stored. Mend the rejected rows, or pass --skip-invalid to store the others.'),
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
