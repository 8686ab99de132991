import type { ParsedInputOf } from '@evcs/contract/endpoint';
import {
  answerLabels,
  changeAnswer,
  forgetAnswer,
  listAnswers,
  type RememberedAnswer,
} from '@evcs/contract/import-answers';
import { answerTopicLabels, withAnswer } from '@evcs/contract/import-options';
import { importKinds } from '@evcs/contract/imports';
import { labels } from '@evcs/contract/labels';
import type { Scope } from '@evcs/domain/scope';
import type { Language, Text } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, contains, equals, hasId, inScope } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import { sheetOf } from '../../../platform/export/sheet.ts';
import { badField, notFound } from '../../../platform/refusal.ts';
import type { Viewer } from '../../../platform/viewer.ts';
import { listRoutes } from '../../../transports/http/list-routes.ts';
import { command } from '../../../transports/http/route.ts';
import { checkOptions, vocabularyOf } from '../check-options.ts';
import { fileKinds } from '../kinds.ts';
import { unitChoices } from '../questions/header-questions.ts';
import { fileChoices, type Question } from '../questions/question.ts';
import type { StoredAnswer } from './remember.ts';

/** As with imports, an account that is limited to regions sees none. */
const selectAnswers = (db: Db, scope: Scope) =>
  db
    .selectFrom('importAnswers')
    .selectAll('importAnswers')
    .select(
      sql<string>`(select name from operators where id = import_answers.operator_id)`.as(
        'operatorName',
      ),
    )
    .where(scope.kind === 'regions' ? sql<boolean>`false` : inScope('importAnswers', scope));

const requireAnswer = (db: Db, scope: Scope, id: string) =>
  selectAnswers(db, scope).where(hasId('importAnswers.id', id)).executeTakeFirstOrThrow(notFound);

function choicesFor({ kind, about, field, headers }: StoredAnswer): Question['choices'] {
  const { measure } = fileKinds[kind].fields[field] ?? {};
  if (about === 'set') return [];
  if (about === 'unit') return measure ? unitChoices(measure) : [];
  if (about === 'words') return vocabularyOf(fileKinds[kind], field)?.meanings ?? [];
  if (about !== 'map') return fileChoices[about];
  const columns = headers.flatMap((header, at) => {
    const isUnique = headers.indexOf(header) === headers.lastIndexOf(header);
    const value = header && isUnique ? header : `#${at + 1}`;
    return { value, label: { zh: value, en: value } };
  });
  return [...columns, { value: '', label: { zh: '（文件中没有）', en: '(not in the file)' } }];
}

function subjectOf({ kind, about, field, subject }: StoredAnswer): Text {
  const label = fileKinds[kind].fields[field]?.label ?? { zh: '行', en: 'Row' };
  if (field === '') return answerTopicLabels[about];
  return subject ? { zh: `${label.zh}：${subject}`, en: `${label.en}: ${subject}` } : label;
}

function presentAnswer(
  row: StoredAnswer & { operatorName: string },
  language: Language,
): RememberedAnswer {
  const choices = choicesFor(row).map(({ value, label }) => ({ value, label: label[language] }));
  return {
    ...row,
    id: String(row.id),
    subject: subjectOf(row)[language],
    answer: choices.find(({ value }) => value === row.value)?.label ?? row.value,
    choices,
    answeredAt: toIso(row.answeredAt),
  };
}

const answerListing = (
  db: Db,
  { scope, language }: Viewer,
  { q, operatorId, kind }: ParsedInputOf<typeof listAnswers>,
): Listing<StoredAnswer & { operatorName: string }, RememberedAnswer, 'answeredAt'> => ({
  rows: selectAnswers(db, scope).where(
    allOf(
      contains(['importAnswers.subject', 'importAnswers.value'], q),
      equals('importAnswers.operatorId', operatorId),
      equals('importAnswers.kind', kind),
    ),
  ),
  sorts: { answeredAt: 'answeredAt' },
  defaultSort: '-answeredAt',
  tieBreaker: 'id',
  present: (row) => presentAnswer(row, language),
});

const answerSheet = sheetOf<RememberedAnswer>(
  { zh: '导入答复', en: 'Import answers' },
  (column) => [
    column.text(labels.operator, (item) => item.operatorName),
    column.text(labels.kind, (item, language) => importKinds[item.kind][language]),
    column.text(answerLabels.about, (item, language) => answerTopicLabels[item.about][language]),
    column.text(answerLabels.subject, (item) => item.subject),
    column.text(answerLabels.answer, (item) => item.answer),
    column.text(answerLabels.headers, (item) => item.headers.join(', ')),
    column.text(answerLabels.answeredBy, (item) => item.answeredBy),
    column.time(answerLabels.answeredAt, (item) => item.answeredAt),
  ],
);

export const answerRoutes = [
  ...listRoutes(listAnswers, {
    listing: ({ db, viewer, input }) => answerListing(db, viewer, input),
    sheet: answerSheet,
  }),
  command(changeAnswer, async ({ tx, viewer, caller, now, input: { id, value } }) => {
    const answer = await requireAnswer(tx, viewer.scope, id);
    if (answer.about === 'set')
      checkOptions(fileKinds[answer.kind], withAnswer({}, { ...answer, value }));
    else if (!choicesFor(answer).some((choice) => choice.value === value)) {
      throw badField('value', {
        zh: '不是可选的答复',
        en: 'This is not one of the possible answers',
      });
    }
    await tx
      .updateTable('importAnswers')
      .set({ value, importId: null, answeredBy: caller.username, answeredAt: now() })
      .where('id', '=', answer.id)
      .execute();
    return { id };
  }),
  command(forgetAnswer, async ({ tx, viewer, input: { id } }) => {
    const answer = await requireAnswer(tx, viewer.scope, id);
    await tx.deleteFrom('importAnswers').where('id', '=', answer.id).execute();
    return { id };
  }),
];
