import type { ReadOptions } from '@evcs/contract/import-options';
import { Refusal } from '../../platform/refusal.ts';
import { serialEpochs } from '../../platform/sheets/sheet-row.ts';
import { BadCell, cleanCell } from './cells/cell.ts';
import { rowKinds } from './cells/words.ts';
import type { FileKind } from './columns/file-kind.ts';

/** Refuses a mistake in the options once, instead of on every row. */
export function checkOptions(kind: FileKind, options: ReadOptions): void {
  const { fields } = kind;
  const { map = {}, set = {}, unit = {}, words = {} } = options;
  const names = Object.keys(fields);
  const stranger = Object.keys({ ...map, ...set, ...unit }).find((name) => !names.includes(name));
  if (stranger !== undefined) {
    throw new Refusal(400, {
      zh: `没有名为 ${stranger} 的字段，可用字段：${names.join('、')}`,
      en: `There is no field "${stranger}"; the fields are ${names.join(', ')}`,
    });
  }

  for (const [name, answers] of Object.entries(words)) {
    for (const meaning of Object.values(answers)) checkMeaning(kind, name, meaning);
  }

  for (const [name, text] of Object.entries(set)) {
    if (map[name]) {
      throw new Refusal(400, {
        zh: `${name} 不能同时用于 --map 和 --set`,
        en: `${name} cannot be given by both --map and --set`,
      });
    }
    const { dateOrder, decimalMark = 'point' } = options;
    const format = { dateOrder, decimalMark, serialEpoch: serialEpochs[1900] };
    const value = fields[name]?.parse(cleanCell(text), format);
    if (value instanceof BadCell) {
      throw new Refusal(400, {
        zh: `--set ${name}：“${text}”${value.cause.zh}`,
        en: `--set ${name}: "${text}" ${value.cause.en}`,
      });
    }
  }
}

export const vocabularyOf = ({ fields }: FileKind, name: string) =>
  name === 'row' ? rowKinds : Object.hasOwn(fields, name) ? fields[name]?.vocabulary : undefined;

function checkMeaning(kind: FileKind, name: string, meaning: string): void {
  const vocabulary = vocabularyOf(kind, name);
  if (!vocabulary) {
    const names = [...Object.keys(kind.fields), 'row'].filter((other) => vocabularyOf(kind, other));
    throw new Refusal(400, {
      zh: `字段 ${name} 不需要解释用语，可用字段：${names.join('、')}`,
      en: `The field "${name}" has no words; those that have are ${names.join(', ')}`,
    });
  }
  const value = vocabulary.find(meaning);
  const isOffered = vocabulary.meanings.some((offered) => offered.value === meaning);
  if (isOffered || (value !== undefined && value !== null)) return;
  const meanings = vocabulary.meanings.map((offered) => offered.value);
  throw new Refusal(400, {
    zh: `“${meaning}”不是 ${name} 的含义，可用：${meanings.join('、')}`,
    en: `"${meaning}" is not a meaning for ${name}; the meanings are ${meanings.join(', ')}`,
  });
}
