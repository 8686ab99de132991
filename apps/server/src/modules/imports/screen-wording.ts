import type { Language, Text } from '@evcs/domain/text';

const controls: Record<string, Text> = {
  map: { zh: '“导入为”', en: '“Import as”' },
  set: { zh: '“固定值”', en: '“Fixed values”' },
  word: { zh: '“待确认的问题”', en: '“Questions”' },
  unit: { zh: '“单位”', en: '“Unit”' },
  'date-order': { zh: '“日期顺序”', en: '“Date order”' },
  'decimal-mark': { zh: '“小数点”', en: '“Decimal mark”' },
  encoding: { zh: '“文件编码”', en: '“Encoding”' },
};

const option = String.raw`--(${Object.keys(controls).join('|')}) [\p{L}\d|=#:…-]+`;
const optionsInARow = new RegExp(
  String.raw`${option}(?:(?: or | 或 |, |、| )--\1 [\p{L}\d|=#…-]+)*`,
  'gu',
);

/** A cause names the command's option that settles it. On screen, it names that control instead. */
export const onScreen = (cause: Text, language: Language): string =>
  cause[language]
    .replaceAll('pass --', 'use --')
    .replaceAll(optionsInARow, (all, name: string) => controls[name]?.[language] ?? all)
    .replaceAll(/(?<=\p{Script=Han}) (?=“)|(?<=”) (?=\p{Script=Han})/gu, '');

/** The dialog of a short table has none of those controls, so a cause there says what to do with the file. */
export const withoutOptions = ({ zh, en }: Text): Text => ({
  zh: zh.replace(/，或用 --.*/, '').replace(/请用 --.*/, '请在 Excel 中改正，另存为 .xlsx'),
  en: en
    .replace(/, or [a-z ]+ --.*/, '')
    .replace(/pass --.*/, 'mend it in Excel, and save the file as .xlsx'),
});
