import type { ImportQuestion } from '@evcs/contract/import-account';
import type { QuestionTopic } from '@evcs/contract/import-options';
import type { Language, Text } from '@evcs/domain/text';
import { Refusal } from '../../../platform/refusal.ts';
import { datumNames } from '../cells/words.ts';
import { type Column, samplesOf } from '../columns/layout.ts';

/** What only the file's sender can say. Nothing is stored while a file has one. */
export interface Question extends Omit<ImportQuestion, 'text' | 'choices'> {
  text: Text;
  choices: readonly { value: string; label: Text }[];
}

/** The answers to a question about the whole file. */
export const fileChoices = {
  datum: datumNames.meanings,
  dateOrder: [
    { value: 'ymd', label: { zh: '年、月、日', en: 'Year, month, day' } },
    { value: 'mdy', label: { zh: '月、日、年', en: 'Month, day, year' } },
    { value: 'dmy', label: { zh: '日、月、年', en: 'Day, month, year' } },
  ] as const,
  decimalMark: [
    { value: 'point', label: { zh: '点（1.200 是一点二）', en: 'Point: 1.200 is one point two' } },
    {
      value: 'comma',
      label: { zh: '逗号（1.200 是一千二百）', en: 'Comma: 1.200 is twelve hundred' },
    },
  ],
};

export const presentQuestion = (asked: Question, language: Language): ImportQuestion => ({
  ...asked,
  text: asked.text[language],
  choices: asked.choices.map(({ value, label }) => ({ value, label: label[language] })),
});

export const question = (
  about: QuestionTopic,
  field: string | null,
  text: Text,
  columns: readonly Column[],
  rest: Partial<Question> = {},
): Question => ({
  about,
  field,
  text,
  columns: columns.map((column) => ({
    key: column.key,
    header: column.text,
    samples: samplesOf(column),
  })),
  mayBeNone: false,
  words: [],
  choices: [],
  ...rest,
});

export function namesOfColumns(columns: readonly Column[]): Text {
  const names = columns.map(({ key, text }) => (key === text ? text : `${text} ${key}`.trim()));
  return {
    zh: names.map((name) => `“${name}”`).join(''),
    en: names.map((name) => `"${name}"`).join(', '),
  };
}

/** Asks which of these columns holds a field, if there are any. */
export function askWhich(field: string, label: Text, columns: readonly Column[]): Question[] {
  if (columns.length === 0) return [];
  const { zh, en } = namesOfColumns(columns);
  const text =
    columns.length === 1
      ? { zh: `${zh}列是${label.zh}吗？`, en: `Does column ${en} hold ${label.en}?` }
      : {
          zh: `${zh}中，哪一列是${label.zh}？`,
          en: `Which of the columns ${en} holds ${label.en}?`,
        };
  return [question('map', field, text, columns, { mayBeNone: true })];
}

/** The question with its samples and the flags that answer it, for the command line. */
export function describeQuestion({
  about,
  field,
  text,
  columns,
  mayBeNone,
  words,
  choices,
}: Question): string {
  const values = choices.map(({ value }) => value).join(', ');
  const seen =
    about === 'words'
      ? words.map(({ word, count }) => `"${word}" (${count})`)
      : columns.map(({ key, samples }) => `${key}: ${samples.join(' | ')}`);
  const answers: Record<QuestionTopic, string> = {
    map: `--map ${field}=HEADER or --map ${field}=#NUMBER${mayBeNone ? `, or --map ${field}= for none` : ''}`,
    unit: `--unit ${field}=UNIT (${values})`,
    words: `--word ${field}:WORD=MEANING for each (${values})`,
    datum: `--datum (${values})`,
    dateOrder: `--date-order (${values})`,
    decimalMark: `--decimal-mark (${values})`,
  };
  return [text.en, ...seen.map((line) => `    ${line}`), `  Answer with ${answers[about]}`].join(
    '\n',
  );
}

export class Unanswered extends Refusal {
  readonly questions: Question[];

  constructor(questions: Question[]) {
    const zh = questions.map(({ text }) => text.zh).join('');
    super(400, { zh, en: questions.map(describeQuestion).join('\n') });
    this.questions = questions;
  }
}
