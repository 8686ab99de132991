import type { Text } from '@evcs/domain/text';
import type { CellParser } from '../cells/cell.ts';
import { amountOf, type Measure } from '../cells/number.ts';

export interface Field<Value = unknown> {
  /** Also recognised as a header, in either language. */
  label: Text;
  /** Other headers that mean this field, separated by `|`. */
  headers: string;
  parse: CellParser<Value>;
  measure?: Measure;
}

/** What a kind of file holds. Fields are keyed by the names that `--map` and `--set` take. */
export interface FileKind {
  fields: Readonly<Record<string, Field>>;
  /** A file must give at least one field of each group. */
  required: readonly (readonly string[])[];
}

export function field<Value>(
  zh: string,
  en: string,
  parse: CellParser<Value>,
  headers = '',
): Field<Value> {
  return { label: { zh, en }, headers, parse };
}

export function measured(zh: string, en: string, measure: Measure, headers: string): Field<number> {
  return { ...field(zh, en, amountOf(measure), headers), measure };
}

/** Every header made of one of the first words and one of the last. */
export function combine(firstWords: string, lastWords: string): string {
  const ends = lastWords.split('|');
  return firstWords
    .split('|')
    .flatMap((first) => ends.map((last) => first + last))
    .join('|');
}
