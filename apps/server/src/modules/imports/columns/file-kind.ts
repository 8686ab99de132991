import type { Text } from '@evcs/domain/text';
import type { Question } from '../questions/question.ts';
import type { RowClues, RowKind } from '../rows/row-kinds.ts';
import type { Fields } from './field.ts';
import type { Layout } from './layout.ts';

/** What a kind of file holds, and the rules for what its headers leave open. */
export interface FileKind {
  fields: Fields;
  /** A file must give at least one field of each group. */
  required: readonly (readonly string[])[];
  /** Headers that plainly do not matter, each with the reason. The first that matches counts. */
  asides: readonly [RegExp, Text][];
  /** Words that give a header another meaning, as 单价 does to 电费 beneath it, and SOC to 结束. */
  qualifiers: RegExp;
  /** Changes the columns' fields where the first rows show more than the headers did. */
  settle: (layout: Layout) => void;
  /** Asks about columns that may hold something which the import lacks or would get wrong. */
  ask: (layout: Layout) => Question[];
  /** Why a field that has a column is not stored after all. */
  whyUnused?: (layout: Layout, field: string) => Text | undefined;
  judgeRow: (clues: RowClues) => RowKind;
}
