/** An operator's answers are kept for its next files. */
import { isDeepStrictEqual } from 'node:util';
import { type Answer, type ReadOptions, withAnswer } from '@evcs/contract/import-options';
import { insertMany, isAnyOf } from '../../../platform/db/bulk.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { fold } from '../cells/cell.ts';
import { remarkHeader } from '../columns/common-fields.ts';
import type { ImportRow } from '../history/queries.ts';
import type { Question } from '../questions/question.ts';
import type { ImportReport } from '../report.ts';

export type StoredAnswer = Row<'importAnswers'>;
type Sender = Pick<ImportRow, 'operatorId' | 'kind'>;

/** For each operator and kind of file. The oldest beyond this are forgotten. */
const maxAnswers = 1000;

/** The newest come first. */
export const readAnswers = (db: Db, { operatorId, kind }: Sender): Promise<StoredAnswer[]> =>
  db
    .selectFrom('importAnswers')
    .selectAll()
    .where('operatorId', '=', operatorId)
    .where('kind', '=', kind)
    .orderBy('answeredAt', 'desc')
    .orderBy('id', 'desc')
    .execute();

const asAnswer = ({ about, field, subject, value }: StoredAnswer): Answer => ({
  about,
  field,
  value,
  ...(about === 'words' && { word: subject }),
});

/** The workbook of refused rows adds a column of reasons. Any other new column could be what an answer said was missing. */
const hasLayout = (headers: readonly string[], { headers: known }: StoredAnswer) =>
  known.length > 0 &&
  headers.slice(known.length).every((name) => remarkHeader.test(fold(name))) &&
  known.every((name, at) => headers[at] === name);

/** A fixed value, a column's number or a datum that was given for other headers would misread this file. */
function holdsFor(answer: StoredAnswer, headers: readonly string[]): boolean {
  const { about, subject, value } = answer;
  if (about === 'words' || hasLayout(headers, answer)) return true;
  const header = about === 'map' ? value : about === 'unit' ? subject : '';
  return header !== '' && headers.includes(header);
}

/** What the screen starts with. The sender sees it all, and confirms it. */
export function recallOptions(
  answers: readonly StoredAnswer[],
  headers: readonly string[],
): ReadOptions {
  const own = answers.filter((answer) => hasLayout(headers, answer));
  const others = answers.filter(
    (answer) => answer.about === 'words' || (own.length === 0 && holdsFor(answer, headers)),
  );
  return [...own, ...others].map(asAnswer).reduceRight(withAnswer, {});
}

/** The meanings of words, which hold for every file. */
export const recallWords = (answers: readonly StoredAnswer[]): Answer[] =>
  answers.filter(({ about }) => about === 'words').map(asAnswer);

/**
 * The command line recalls an answer only where the file is asked that question. So a command does what its
 * flags say, whatever was imported before.
 */
export function recallAnswer(
  answers: readonly StoredAnswer[],
  { about, field, columns }: Question,
  headers: readonly string[],
): Answer | undefined {
  const found = answers
    .filter(
      (answer) => answer.about === about && answer.field === (field ?? '') && about !== 'words',
    )
    .filter((answer) => about !== 'unit' || ['', columns[0]?.header].includes(answer.subject))
    .toSorted((a, b) => Number(hasLayout(headers, b)) - Number(hasLayout(headers, a)))
    .find((answer) => holdsFor(answer, headers));
  return found && asAnswer(found);
}

function answersIn(
  { map, unit, set, words, ...whole }: ReadOptions,
  { columns, headers }: ImportReport,
) {
  const byField = (['map', 'unit', 'set'] as const).flatMap((about) =>
    Object.entries({ map, unit, set }[about] ?? {}).flatMap(([field, value]) => {
      const subject =
        about === 'unit' ? columns.find((column) => column.field === field)?.header : '';
      return subject === undefined ? [] : [{ about, field, subject, value, headers }];
    }),
  );
  const ofWords = Object.entries(words ?? {}).flatMap(([field, meanings]) =>
    Object.entries(meanings).map(([subject, value]) => ({
      about: 'words' as const,
      field,
      subject,
      value,
      headers: [],
    })),
  );
  // The encoding is not kept, because the same headers say nothing of how the next file was saved.
  const ofFile = (['datum', 'dateOrder', 'decimalMark'] as const).flatMap((about) => {
    const value = whole[about];
    return value ? [{ about, field: '', subject: '', value, headers }] : [];
  });
  return [...byField, ...ofWords, ...ofFile];
}

/** Keeps the options of a file that was stored. Options from the screen are all that its sender wants for these headers. */
export async function rememberAnswers(
  tx: Tx,
  { id: importId, operatorId, kind, options, sentBy, audience }: ImportRow,
  report: ImportReport,
  now: Date,
): Promise<void> {
  const stored = await readAnswers(tx, { operatorId, kind });
  const given = answersIn(options, report);
  type Given = (typeof given)[number];
  const isSameQuestion = (a: Given | StoredAnswer, b: StoredAnswer) =>
    a.about === b.about &&
    a.field === b.field &&
    (a.about !== 'words' || fold(a.subject) === fold(b.subject)) &&
    isDeepStrictEqual(a.headers, b.headers);

  const kept = stored.filter((old) => {
    const again = given.find((answer) => isSameQuestion(answer, old));
    if (again) return again.value === old.value;
    return audience === null || !isDeepStrictEqual(old.headers, report.headers);
  });
  const fresh = given
    .filter((answer) => !kept.some((old) => isSameQuestion(answer, old)))
    .slice(0, maxAnswers);
  const staying = new Set(kept.slice(0, maxAnswers - fresh.length));
  const dropped = stored.filter((old) => !staying.has(old)).map(({ id }) => id);
  if (dropped.length > 0)
    await tx.deleteFrom('importAnswers').where(isAnyOf('id', dropped)).execute();
  await insertMany(
    tx,
    'importAnswers',
    fresh.map((answer) => ({
      ...answer,
      operatorId,
      kind,
      importId,
      answeredBy: sentBy,
      answeredAt: now,
    })),
  );
}

/** An import is often withdrawn because one of its answers was wrong. */
export const forgetAnswersOf = (tx: Tx, { id }: ImportRow) =>
  tx.deleteFrom('importAnswers').where('importId', '=', id).execute();
