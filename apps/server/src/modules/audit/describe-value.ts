import { audienceProfiles } from '@evcs/domain/audiences';
import { permissionProfiles } from '@evcs/domain/permissions';
import { builtInRoles } from '@evcs/domain/roles';
import type { Language, Text } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import * as z from 'zod';
import { nameOfRegion } from '../../platform/viewer.ts';

const wordsOf = <Profile>(profiles: Record<string, Profile>, pick: (profile: Profile) => Text) =>
  Object.fromEntries(Object.entries(profiles).map(([key, profile]) => [key, pick(profile)]));

/** By `column`, or by `table.column`. */
const vocabularies: Record<string, Record<string, Text>> = {
  audience: wordsOf(audienceProfiles, ({ title }) => title),
  audiences: wordsOf(audienceProfiles, ({ title }) => title),
  permissions: wordsOf(permissionProfiles, ({ label }) => label),
  role_code: wordsOf<{ name: Text }>(builtInRoles, ({ name }) => name),
  'accounts.status': {
    requested: { zh: '待审核', en: 'Awaiting review' },
    active: { zh: '正常', en: 'Active' },
    disabled: { zh: '已停用', en: 'Disabled' },
  },
  'announcements.status': {
    draft: { zh: '草稿', en: 'Draft' },
    published: { zh: '已发布', en: 'Published' },
    withdrawn: { zh: '已撤回', en: 'Withdrawn' },
  },
};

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
  const vocabulary = vocabularies[`${table}.${column}`] ?? vocabularies[column];
  return vocabulary?.[text]?.[language] ?? text;
}
