import type { ReadOptions } from '@evcs/contract/import-options';
import type { ImportPreview } from '@evcs/contract/imports';
import type { Text } from '@evcs/domain/text';
import type { Db } from '../../../platform/db/db.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { cleanCell, shown } from '../cells/cell.ts';
import { vocabularyOf } from '../check-options.ts';
import { requireOwnFile, type Sender } from '../history/commands.ts';
import { fileKinds } from '../kinds.ts';
import { nameOfUnit, unitChoices } from '../questions/header-questions.ts';
import { presentQuestion, type Question, Unanswered } from '../questions/question.ts';
import { Inspection } from '../rows/inspection.ts';
import { readTable } from '../rows/read-table.ts';
import { onScreen } from '../screen-wording.ts';
import { cellsAsShown } from './cells-as-shown.ts';
import { bestSheet, hasEncoding, readOpening } from './opening.ts';

const sampleRows = 3;

/** Reads the file's first rows as the check will read them all. */
export async function previewColumns(
  db: Db,
  sender: Sender<{ options: ReadOptions }>,
): Promise<ImportPreview> {
  const { options } = sender.input;
  const { language } = sender.viewer;
  const record = await requireOwnFile(db, sender);
  const kind = fileKinds[record.kind];
  const { header, rows } = bestSheet(record, await readOpening(db, record, options), options);

  const inspection = new Inspection(kind, options);
  let questions: Question[] = [];
  let problems: Text[] = [];
  try {
    await Array.fromAsync(readTable(rows, kind, options, { inspection }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error instanceof Unanswered)
      questions = error.questions.filter(({ about }) => about !== 'words');
    else problems = [error.text];
  }
  const { leftOutColumns } = inspection.columns();
  const samples = header.data.slice(0, sampleRows).map((row) => cellsAsShown(header, row));

  return {
    line: header.line,
    isText: hasEncoding(header.layout.sheet),
    fields: Object.entries(kind.fields).map(([name, { label, measure }]) => ({
      name,
      label: label[language],
      units: measure ? unitChoices(measure).map((choice) => choice.label[language]) : [],
    })),
    meanings: Object.fromEntries(
      [...Object.keys(kind.fields), 'row'].flatMap((name) => {
        const meanings = vocabularyOf(kind, name)?.meanings;
        return meanings
          ? [[name, meanings.map(({ value, label }) => ({ value, label: label[language] }))]]
          : [];
      }),
    ),
    columns: header.layout.columns.map(({ index, text, key, field, unit }) => {
      const measure = kind.fields[field ?? '']?.measure;
      const isAsked = questions.some((asked) => asked.about === 'unit' && asked.field === field);
      return {
        header: text,
        key,
        samples: samples.map((cells) => shown(cleanCell(cells[index] ?? ''))),
        field: field ?? null,
        unit: measure && !isAsked ? nameOfUnit(measure, unit, language) : null,
        reason: leftOutColumns.find((column) => column.index === index)?.reason[language] ?? null,
      };
    }),
    problems: [
      ...problems.map((problem) => onScreen(problem, language)),
      ...questions.map(({ text }) => text[language]),
    ],
    questions: questions.map((asked) => presentQuestion(asked, language)),
  };
}
