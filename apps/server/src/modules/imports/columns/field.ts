import type { Text } from '@evcs/domain/text';
import type { CellParser } from '../cells/cell.ts';
import { amountOf, type Measure } from '../cells/number.ts';
import { type Vocabulary, wordOf } from '../cells/words.ts';

export interface Field<Value = unknown> {
  /** Also recognised as a header, in either language. */
  label: Text;
  /**
   * Other headers that mean this field, separated by `|`. Each later list is vaguer, and counts only
   * where no column has a header of an earlier one.
   */
  headers: readonly string[];
  parse: CellParser<Value>;
  measure?: Measure;
  vocabulary?: Vocabulary;
}

/** Fields are keyed by the names that `--map` and `--set` take. */
export type Fields = Readonly<Record<string, Field>>;

export function field<Value>(
  zh: string,
  en: string,
  parse: CellParser<Value>,
  ...headers: string[]
): Field<Value> {
  return { label: { zh, en }, headers, parse };
}

export function measured(
  zh: string,
  en: string,
  measure: Measure,
  ...headers: string[]
): Field<number> {
  return { ...field(zh, en, amountOf(measure), ...headers), measure };
}

export function worded<Value>(
  zh: string,
  en: string,
  vocabulary: Vocabulary<Value>,
  ...headers: string[]
): Field<Value> {
  return { ...field(zh, en, wordOf(vocabulary), ...headers), vocabulary };
}

/** Every header made of one of the first words and one of the last. */
export function combine(firstWords: string, lastWords: string): string {
  const ends = lastWords.split('|');
  return firstWords
    .split('|')
    .flatMap((first) => ends.map((last) => first + last))
    .join('|');
}
