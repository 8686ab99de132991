import type { ImportQuestion } from '@evcs/contract/import-account';
import type { ReadOptions } from '@evcs/contract/import-options';
import type { ImportDetail } from '@evcs/contract/imports';

export const keyOf = ({ about, field }: ImportQuestion) => `${about}:${field ?? ''}`;

/** What the options answer, or null if they hold none of the question's choices. */
export function answerTo(question: ImportQuestion, options: ReadOptions, word = ''): string | null {
  const { about, columns, choices, mayBeNone } = question;
  const field = question.field ?? '';
  if (about === 'map') {
    const key = options.map?.[field];
    if (key === '') return mayBeNone ? key : null;
    return columns.find((column) => column.key === key)?.key ?? null;
  }
  const given =
    about === 'words'
      ? options.words?.[field]?.[word]
      : about === 'unit'
        ? options.unit?.[field]
        : options[about];
  // The column table gives a unit by its name, such as 分, where a question gives `fen`.
  return choices.find(({ value, label }) => value === given || label === given)?.value ?? null;
}

const isAnswered = (question: ImportQuestion, options: ReadOptions) =>
  question.about === 'words'
    ? question.words.every(({ word }) => answerTo(question, options, word) !== null)
    : answerTo(question, options) !== null;

export interface ShownQuestion {
  question: ImportQuestion;
  isOpen: boolean;
}

interface Sources {
  /** The server stops sending a question once it is answered, so the screen keeps those it has shown. */
  seen: ImportQuestion[];
  lastCheck: Pick<ImportDetail, 'questions' | 'options'>;
  fromPreview: ImportQuestion[];
  options: ReadOptions;
}

/** The open and the answered questions, in the order in which they were first asked. */
export function questionsToShow({
  seen,
  lastCheck,
  fromPreview,
  options,
}: Sources): ShownQuestion[] {
  // A check's question no longer applies once its field is read from somewhere else.
  const fromCheck = lastCheck.questions.filter(({ field }) =>
    (['map', 'set'] as const).every(
      (option) => options[option]?.[field ?? ''] === lastCheck.options[option]?.[field ?? ''],
    ),
  );
  const open = new Set(
    [...fromCheck.filter((asked) => !isAnswered(asked, options)), ...fromPreview].map(keyOf),
  );
  const latest = new Map(
    [...seen, ...fromCheck, ...fromPreview].map((asked) => [keyOf(asked), asked]),
  );
  return [...latest]
    .map(([key, question]) => ({ question, isOpen: open.has(key) }))
    .filter(({ question, isOpen }) => isOpen || isAnswered(question, options));
}
