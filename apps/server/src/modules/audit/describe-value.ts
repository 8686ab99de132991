import { isRecord } from '@evcs/domain/json';
import { maskText } from '@evcs/domain/masking';
import type { Language, Text } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { mapValues } from 'es-toolkit';
import * as z from 'zod';
import type { ColumnPolicy } from '../../platform/db/table-policy.ts';
import { nameOfRegion } from '../../platform/viewer.ts';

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

/** Masks what the column declares as personal, and in any other text whatever looks like a phone or ID number. */
export function maskValue(policy: ColumnPolicy, stored: unknown): unknown {
  const masks = new Map(Object.entries(policy.kind === 'json' ? policy.masks : {}));
  function walk(value: unknown, mask?: (text: string) => string): unknown {
    if (Array.isArray(value)) return value.map((item) => walk(item, mask));
    if (isRecord(value)) return mapValues(value, (inner, key) => walk(inner, masks.get(key)));
    if (typeof value === 'string') return (mask ?? maskText)(value);
    return typeof value === 'number' && mask ? mask(String(value)) : value;
  }
  return walk(stored, policy.kind === 'masked' ? policy.mask : undefined);
}

/** A stored value as a person would say it. What has no better wording stays as it is stored. */
export function describeValue(
  policy: ColumnPolicy,
  value: unknown,
  language: Language,
): string | null {
  const list = (items: (string | null)[]): string => items.join(words.separator[language]);

  if (value === null || value === undefined) return null;
  if (policy.kind === 'secret')
    return words[value === '(changed)' ? 'changed' : 'secret'][language];
  if (typeof value === 'boolean') return words[value ? 'yes' : 'no'][language];
  if (Array.isArray(value))
    return list(value.map((item) => describeValue(policy, item, language))) || null;
  if (typeof value !== 'string' && typeof value !== 'number') {
    const { data } = scope.safeParse(policy.kind === 'scope' && value);
    const worded = isRecord(value) && value[language];
    if (!data) return typeof worded === 'string' ? worded : JSON.stringify(value);
    if (data.regionCodes) return list(data.regionCodes.map((code) => nameOfRegion(code, language)));
    return data.operatorId ?? words.everything[language];
  }

  const text = String(value);
  if (policy.kind === 'region') return nameOfRegion(text, language);
  if (policy.kind === 'code') return policy.labelOf(text)?.[language] ?? text;
  if (policy.kind === 'reference') return policy.words?.[text]?.[language] ?? text;
  if (instant.safeParse(text).success) return toIso(new Date(text)).slice(0, 19).replace('T', ' ');
  return text;
}
