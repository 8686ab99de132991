import type { ReadOptions } from '@evcs/contract/import-options';
import type { ImportPreview } from '@evcs/contract/imports';

export type FileColumn = ImportPreview['columns'][number];

const without = (byField: Record<string, string> = {}, ...fields: (string | null)[]) =>
  Object.fromEntries(Object.entries(byField).filter(([field]) => !fields.includes(field)));

/** Reads a column as `field`, or leaves it out. The field that had the column is left without one. */
export function withColumn(
  options: ReadOptions,
  column: FileColumn,
  field: string | null,
): ReadOptions {
  const map = { ...options.map };
  if (column.field) map[column.field] = '';
  if (field) map[field] = column.key;
  return {
    ...options,
    map,
    set: without(options.set, field),
    unit: without(options.unit, field, column.field),
  };
}

/** A fixed value takes the place of its field's column. Null takes it away. */
export function withValue(options: ReadOptions, field: string, value: string | null): ReadOptions {
  const set = value === null ? without(options.set, field) : { ...options.set, [field]: value };
  return { ...options, set, map: without(options.map, field) };
}

export function withoutWord(options: ReadOptions, field: string, word: string): ReadOptions {
  return {
    ...options,
    words: { ...options.words, [field]: without(options.words?.[field], word) },
  };
}
