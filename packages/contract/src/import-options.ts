import type { Text } from '@evcs/domain/text';
import * as z from 'zod';
import { datums } from '@evcs/domain/datums';

export const importKind = z.enum(['orders', 'stations']);
export type ImportKind = z.output<typeof importKind>;

export const encodings = ['utf-8', 'gbk'] as const;
export type Encoding = (typeof encodings)[number];

export const dateOrders = ['ymd', 'mdy', 'dmy'] as const;
export type DateOrder = (typeof dateOrders)[number];

export const decimalMarks = ['point', 'comma'] as const;
export type DecimalMark = (typeof decimalMarks)[number];

export const maxAnsweredWords = 500;

const fieldName = z.string().max(40);
const byField = z.record(fieldName, z.string().max(500)).optional();
const meanings = z
  .record(z.string().max(200), z.string().max(40))
  .refine((words) => Object.keys(words).length <= maxAnsweredWords, {
    message: `At most ${maxAnsweredWords} words`,
  });

/** What the sender says of a file, where the file does not say it itself. */
export const readOptions = z.object({
  map: byField.describe("By field: a header, `#3` for the third column, or '' for none"),
  set: byField.describe('By field: one value for every row'),
  unit: byField,
  words: z
    .record(fieldName, meanings)
    .optional()
    .describe('By field and word: what it means. The field `row` says what an unusual row is'),
  datum: z.enum(datums).optional(),
  dateOrder: z.enum(dateOrders).optional(),
  decimalMark: z.enum(decimalMarks).optional(),
  encoding: z.enum(encodings).optional().describe('Of a text file'),
});
export type ReadOptions = z.output<typeof readOptions>;

/** The options that can answer a question. */
export const questionTopics = [
  'map',
  'unit',
  'words',
  'datum',
  'dateOrder',
  'decimalMark',
] as const;
export type QuestionTopic = (typeof questionTopics)[number];

export const answerTopics = [...questionTopics, 'set'] as const;
export type AnswerTopic = (typeof answerTopics)[number];

export const answerTopicLabels: Record<AnswerTopic, Text> = {
  map: { zh: '列', en: 'Column' },
  unit: { zh: '单位', en: 'Unit' },
  words: { zh: '用语', en: 'Word' },
  datum: { zh: '坐标系', en: 'Datum' },
  dateOrder: { zh: '日期顺序', en: 'Date order' },
  decimalMark: { zh: '小数点', en: 'Decimal mark' },
  set: { zh: '固定值', en: 'Fixed value' },
};

/** One option's value. `field` is empty for an option of the whole file, and `word` unless it is about words. */
export interface Answer {
  about: AnswerTopic;
  field: string;
  word?: string | undefined;
  value: string;
}

export function withAnswer(
  options: ReadOptions,
  { about, field, word = '', value }: Answer,
): ReadOptions {
  if (about === 'words') {
    const words = { ...options.words, [field]: { ...options.words?.[field], [word]: value } };
    return { ...options, words };
  }
  if (about === 'map' || about === 'unit' || about === 'set') {
    return { ...options, [about]: { ...options[about], [field]: value } };
  }
  return { ...options, [about]: readOptions.shape[about].parse(value) };
}
