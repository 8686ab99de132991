import { type createScheme, type Scheme, schemeLabels } from '@evcs/contract/assessment-schemes';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { type SchemeRules, standardRules } from '@evcs/domain/assessments';
import { holdsScope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { hasId } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { conflict, notFound, requireVersion } from '../../platform/refusal.ts';
import { areaOf, type Official } from '../../platform/viewer.ts';

type StoredScheme = Row<'assessmentSchemes'>;
type SchemeInput = ParsedInputOf<typeof createScheme>;

const maxSchemes = 200;

export const rulesOf = ({ rules }: StoredScheme): SchemeRules => rules ?? standardRules;

export const nameOfScheme = (name: string | null, language: Language): string =>
  name ?? schemeLabels.defaultName[language];

/** The province's schemes serve every official. A region's serve those whose scope holds it. */
export async function usableSchemes(db: Db, { viewer, province }: Official) {
  const all = await db.selectFrom('assessmentSchemes').selectAll().orderBy('id').execute();
  return all.filter(
    ({ scope }) => scope.kind === 'everything' || holdsScope(province, viewer.scope, scope),
  );
}

export const presentScheme = (row: StoredScheme, { viewer, province }: Official): Scheme => ({
  ...rulesOf(row),
  id: String(row.id),
  version: row.version,
  name: nameOfScheme(row.name, viewer.language),
  isDefault: row.isDefault,
  mayEdit:
    viewer.permissions.includes('assessment:run') && holdsScope(province, viewer.scope, row.scope),
});

export async function requireScheme(db: Db, official: Official, id: string): Promise<StoredScheme> {
  const found = (await usableSchemes(db, official)).find((scheme) => String(scheme.id) === id);
  if (!found) throw notFound();
  return found;
}

async function lockScheme(tx: Tx, official: Official, id: string): Promise<StoredScheme> {
  await tx
    .selectFrom('assessmentSchemes')
    .select('id')
    .where(hasId('id', id))
    .forUpdate()
    .execute();
  const scheme = await requireScheme(tx, official, id);
  if (!presentScheme(scheme, official).mayEdit) {
    throw conflict({
      zh: '全省的方案只能由省级监管人员修改，您可以复制一份再改',
      en: "Only the province's supervisors change its schemes. Make a copy, and change that",
    });
  }
  return scheme;
}

export async function addScheme(tx: Tx, official: Official, { name, ...rules }: SchemeInput) {
  if ((await usableSchemes(tx, official)).length >= maxSchemes) {
    throw conflict({
      zh: `考核方案最多 ${maxSchemes} 个，请先删除不用的方案`,
      en: `There can be ${maxSchemes} schemes. Remove one that is no longer used`,
    });
  }
  const { id } = await tx
    .insertInto('assessmentSchemes')
    .values({ name, rules, scope: areaOf(official.viewer) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id: String(id) };
}

export async function changeScheme(
  tx: Tx,
  official: Official,
  { id, version, name, ...rules }: SchemeInput & { id: string; version: number },
) {
  const scheme = await lockScheme(tx, official, id);
  requireVersion(scheme, { version });
  // The default's standard name stays unstored, so that each reader has it in their own language.
  const isStandard = scheme.isDefault && name === nameOfScheme(null, official.viewer.language);
  await tx
    .updateTable('assessmentSchemes')
    .set({ name: isStandard ? null : name, rules, version: version + 1 })
    .where('id', '=', scheme.id)
    .execute();
  return {};
}

export async function deleteScheme(tx: Tx, official: Official, id: string) {
  const scheme = await lockScheme(tx, official, id);
  if (scheme.isDefault)
    throw conflict({ zh: '默认方案不能删除', en: 'The default scheme cannot be removed' });
  await tx.deleteFrom('assessmentSchemes').where('id', '=', scheme.id).execute();
  return {};
}
