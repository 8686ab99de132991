/** Reads a table that is short enough to be checked and stored within one call, such as inspection marks. */
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ReadOptions } from '@evcs/contract/import-options';
import { maxTableRows, type TableReading } from '@evcs/contract/table-imports';
import type { Language } from '@evcs/domain/text';
import { isEqual } from 'es-toolkit';
import type { Db } from '../../../platform/db/db.ts';
import { faults } from '../../../platform/sheets/faults.ts';
import { commonAsides } from '../columns/common-fields.ts';
import type { FileKind } from '../columns/file-kind.ts';
import { describeProblem } from '../problem.ts';
import { askWhich, presentQuestion, type Question, Unanswered } from '../questions/question.ts';
import { Inspection } from '../rows/inspection.ts';
import { labelOfFigure } from '../rows/own-totals.ts';
import { readTable } from '../rows/read-table.ts';
import type { TableRow } from '../rows/table-row.ts';
import type { Fields } from '../columns/field.ts';
import { mostly } from '../columns/layout.ts';
import { withoutOptions } from '../screen-wording.ts';
import { Refusal } from '../../../platform/refusal.ts';

/** What a row says. Two rows with one `key` must say the same. */
interface Entry<Item> {
  key: string;
  words: string;
  record: Item;
}

export interface ShortTable<Context, Item> {
  kind: FileKind;
  /** Gives the function that reads each row. That rejects a row which it cannot take, with the cause. */
  reader: (
    db: Db,
    context: Context,
  ) => Promise<(row: TableRow) => Entry<Item> | Entry<Item>[] | undefined>;
}

/** Every record of a short table names something that the platform knows, so an odd row is refused and not misread. */
export const shortTable = <Context, Item>({
  reader,
  ...kind
}: Pick<FileKind, 'fields' | 'required'> &
  Partial<Pick<FileKind, 'ask'>> &
  Pick<ShortTable<Context, Item>, 'reader'>): ShortTable<Context, Item> => ({
  reader,
  kind: {
    asides: commonAsides,
    qualifiers: /^上[年期]|去年|previous|last/,
    settle: () => {},
    ask: () => [],
    judgeRow: (clues) => (clues.saysTotal() ? 'total' : clues.saysNote ? 'note' : 'record'),
    ...kind,
  },
});

/** For figures that a file may leave out: an unread column of numbers may be one of them under another name. */
export const askAboutFigures =
  (figures: Fields): FileKind['ask'] =>
  (layout) => {
    const unread = layout
      .unread()
      .filter(
        (column) =>
          !layout.asideOf(column) &&
          mostly(column, (value) => /^-?\d[\d,. ]*\p{L}{0,4}$/u.test(value)),
      );
    return Object.entries(figures).flatMap(([name, { label }]) =>
      layout.lacks(name) ? askWhich(name, label, unread) : [],
    );
  };

const shownRows = 100;
const shownRecords = 5;

export async function readShortTable<Context, Item>(
  db: Db,
  { kind, reader }: ShortTable<Context, Item>,
  context: Context & { language: Language },
  file: { content: Buffer; options: ReadOptions },
): Promise<{ reading: TableReading; records: Item[] }> {
  const { language } = context;
  await using directory = await mkdtempDisposable(join(tmpdir(), 'evcs-import-'));
  const path = join(directory.path, 'file');
  await writeFile(path, file.content);

  const readRow = await reader(db, context);
  const inspection = new Inspection(kind, file.options);
  const entries = new Map<string, Entry<Item> & { line: number }>();
  const problems: string[] = [];
  let questions: Question[] = [];
  let rows = 0;
  try {
    for await (const row of readTable(path, kind, file.options, { inspection })) {
      if (++rows > maxTableRows) throw faults.tooManyRows(maxTableRows);
      const read = row.problems.length === 0 ? [readRow(row) ?? []].flat() : [];
      for (const entry of row.problems.length === 0 ? read : []) {
        const { line, record } = entries.get(entry.key) ?? { ...entry, line: row.position.line };
        if (isEqual(record, entry.record)) entries.set(entry.key, { ...entry, line });
        else
          row.reject({
            zh: `与第 ${line} 行重复，且数值不同`,
            en: `repeats line ${line}, with another value`,
          });
      }
      const [problem] = row.problems;
      if (problem && !row.isInQuestion)
        problems.push(withoutOptions(describeProblem(problem))[language]);
    }
  } catch (error) {
    if (error instanceof Unanswered) questions = error.questions;
    else
      throw error instanceof Refusal ? new Refusal(error.code, withoutOptions(error.text)) : error;
  }

  const { columns, leftOutColumns } = inspection.columns();
  const found = [...entries.values()];
  return {
    records: found.map(({ record }) => record),
    reading: {
      questions: questions.map((asked) => presentQuestion(asked, language)),
      records: found.length,
      rejected: problems.length,
      problems: problems.slice(0, shownRows),
      columns: [
        ...columns.map(({ index, header, field }) => ({
          index,
          header,
          field,
          outcome: labelOfFigure(kind.fields, field)[language],
        })),
        ...leftOutColumns.map(({ index, header, reason }) => ({
          index,
          header,
          field: null,
          outcome: reason[language],
        })),
      ].toSorted((a, b) => a.index - b.index),
      leftOutRows: inspection.leftOutRows.slice(0, shownRows),
      leftOutSheets: inspection.skippedSheets.map((sheet) => describeProblem(sheet)[language]),
      fileTotals: inspection.totals.compare().map((total) => ({
        ...total,
        figures: total.figures.map((figure) => ({
          ...figure,
          label: labelOfFigure(kind.fields, figure.field)[language],
        })),
      })),
      first: found.slice(0, shownRecords).map(({ words }) => words),
    },
  };
}
