import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { maxTarget, type saveTargets } from '@evcs/contract/targets';
import { readTyped } from '@evcs/contract/typed-amount';
import { placeOfCode } from '@evcs/domain/regions';
import { metricProfiles, type TargetMetric } from '@evcs/domain/targets';
import type { Language, Text } from '@evcs/domain/text';
import { sql } from 'kysely';
import { applyChanges, inserting } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import { badField, requireVersion } from '../../platform/refusal.ts';
import { detailOf, linkTo } from '../../platform/registry.ts';
import { type Acting, displayNameOf } from '../identity/index.ts';
import { postNotice } from '../notices/index.ts';
import { readTargetsVersion, selectTargets } from './progress.ts';
import { regionsOf, unknownRegion } from './regions.ts';

export interface Target {
  regionCode: string;
  metric: TargetMetric;
  target: number | null;
}

export async function storeTargets(tx: Tx, year: number, targets: Target[]): Promise<void> {
  await applyChanges(
    tx,
    inserting(
      'targets',
      targets.map((target) => ({ ...target, year })),
      sql`on conflict (year, region_code, metric) do update set target = excluded.target, version = stored.version + 1
        where stored.target is distinct from excluded.target`,
    ),
  );
}

/** A city's own target usually comes from the province, which must not find it lowered without a word. */
async function tellOfOwnChanges(tx: Tx, acting: Acting, year: number, targets: Target[]) {
  const own = regionsOf(acting).filter(
    ({ level, parentCode }) => level !== 'province' && !parentCode,
  );
  if (own.length === 0) return;
  const stored = await selectTargets(tx, acting, year).execute();
  for (const { code, name } of own) {
    const isOwn = ({ regionCode }: Pick<Target, 'regionCode'>) => regionCode === code;
    const changes = targets.filter(isOwn).flatMap(({ metric, target }) => {
      const before = stored.find((row) => isOwn(row) && row.metric === metric)?.target ?? null;
      return before === null || before === target ? [] : { metric, before, target };
    });
    if (changes.length === 0) continue;
    const who = await displayNameOf(tx, acting);
    const body = (language: Language) =>
      detailOf(
        who,
        ...changes.map(
          ({ metric, before, target }) =>
            `${metricProfiles[metric].label[language]} ${before} → ${target ?? '—'}`,
        ),
      );
    await postNotice(tx, {
      audience: 'government',
      permission: 'target:edit',
      kind: 'supervision',
      ...placeOfCode(acting.province, code),
      title: {
        zh: `${name.zh}修改了本级 ${year} 年目标`,
        en: `${name.en} changed its own targets for ${year}`,
      },
      body: { zh: body('zh'), en: body('en') },
      link: linkTo('targets', { year: String(year), regionCode: code }),
      postedAt: acting.now(),
    });
  }
}

export async function setTargets(
  tx: Tx,
  acting: Acting,
  year: number,
  targets: Target[],
): Promise<void> {
  await tellOfOwnChanges(tx, acting, year, targets);
  await storeTargets(tx, year, targets);
}

export async function typeTargets(
  tx: Tx,
  official: Acting,
  { year, version, items }: ParsedInputOf<typeof saveTargets>,
) {
  await sql`select pg_advisory_xact_lock(hashtext('evcs targets'))`.execute(tx);
  requireVersion(await readTargetsVersion(tx, official, year), { version });
  const regions = new Map(regionsOf(official).map(({ code, name }) => [code, name]));
  const targets = new Map<string, Target>();
  for (const [at, { regionCode, metric, target: typed }] of items.entries()) {
    const { label, isCount } = metricProfiles[metric];
    const name = regions.get(regionCode) ?? { zh: regionCode, en: regionCode };
    const refusal = ({ zh, en }: Text) =>
      badField(`items.${at}`, {
        zh: `第 ${at + 1} 行（${name.zh}，${label.zh}）：${zh}`,
        en: `Row ${at + 1} (${name.en}, ${label.en}): ${en}`,
      });
    if (!regions.has(regionCode)) throw refusal(unknownRegion);
    const scale = isCount ? 1 : 1000;
    const units =
      typed === null
        ? null
        : readTyped(String(typed), {
            places: isCount ? 0 : 3,
            max: maxTarget * scale,
            mayBeZero: true,
          });
    if (typeof units === 'object' && units) throw refusal(units);
    const [key, target] = [`${regionCode} ${metric}`, units === null ? null : units / scale];
    if (targets.has(key) && targets.get(key)?.target !== target)
      throw refusal({
        zh: '与前面的行重复，且数值不同',
        en: 'repeats an earlier row, with another value',
      });
    targets.set(key, { regionCode, metric, target });
  }
  await setTargets(tx, official, year, [...targets.values()]);
  return {};
}
