import type { Language, Text } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import * as z from 'zod';
import { nameOfRegion } from '../../platform/viewer.ts';
import { labelOfCode } from './vocabularies.ts';

const words = {
  yes: { zh: '是', en: 'Yes' },
  no: { zh: '否', en: 'No' },
  secret: { zh: '（不记录）', en: '(not recorded)' },
  changed: { zh: '（已更改）', en: '(changed)' },
  everything: { zh: '全部数据', en: 'Everything' },
  separator: { zh: '、', en: ', ' },
} satisfies Record<string, Text>;

const instant = z.iso.datetime({ offset: true });
const scope = z.object({
  kind: z.string(),
  regionCodes: z.array(z.string()).optional(),
  operatorId: z.string().optional(),
});

/** A stored value as a person would say it. What has no better wording stays as it is stored. */
export function describeValue(
  table: string,
  column: string,
  value: unknown,
  language: Language,
): string | null {
  const list = (items: unknown[], itemColumn: string): string =>
    items
      .map((item) => describeValue(table, itemColumn, item, language))
      .join(words.separator[language]);

  if (value === null || value === undefined) return null;
  if (typeof value === 'boolean') return words[value ? 'yes' : 'no'][language];
  if (Array.isArray(value)) return list(value, column) || null;
  if (typeof value !== 'string' && typeof value !== 'number') {
    const { data } = scope.safeParse(column === 'scope' && value);
    if (!data) return JSON.stringify(value);
    if (data.regionCodes) return list(data.regionCodes, 'city_code');
    return data.operatorId ?? words.everything[language];
  }

  const text = String(value);
  if (text === '(secret)') return words.secret[language];
  if (text === '(changed)') return words.changed[language];
  if (/^(city|county)_code$/.test(column)) return nameOfRegion(text, language);
  if (instant.safeParse(text).success) return toIso(new Date(text)).slice(0, 19).replace('T', ' ');
  return labelOfCode(table, column, text)?.[language] ?? text;
}
