import type { Text } from '@evcs/domain/text';
import { fold, shown } from '../cells/cell.ts';
import type { Vocabulary } from '../cells/words.ts';
import type { Column } from '../columns/layout.ts';
import { type Question, question } from './question.ts';

/** A column with more unknown words than this is hardly the field's. The rest are asked about once these are answered. */
const maxWords = 100;

interface Subject {
  field: string;
  text: Text;
  vocabulary: Vocabulary;
  column?: Column | undefined;
}

/** Counts the words that are not known, so that each is asked about once. */
export class UnknownWords {
  readonly #fields = new Map<string, Subject & { words: Map<string, Question['words'][number]> }>();

  add(subject: Subject, word: string): void {
    const known = this.#fields.get(subject.field) ?? { ...subject, words: new Map() };
    this.#fields.set(subject.field, known);
    const entry = known.words.get(fold(shown(word)));
    if (entry) entry.count += 1;
    else if (known.words.size < maxWords)
      known.words.set(fold(shown(word)), { word: shown(word), count: 1 });
  }

  questions(): Question[] {
    return [...this.#fields.values()].map(({ field, text, vocabulary, column, words }) =>
      question('words', field, text, column ? [column] : [], {
        words: [...words.values()].toSorted((a, b) => b.count - a.count),
        choices: vocabulary.meanings,
      }),
    );
  }
}
