import {
  type Policy,
  type PolicySection,
  type PolicySetting,
  policySettings,
} from '@evcs/contract/policy';
import { sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import type { Db, Tx } from '../../platform/db/db.ts';
import { requireVersion } from '../../platform/refusal.ts';

/** The values in force. A record that is judged by them keeps a copy of those that it used. */
export async function readPolicy<Section extends PolicySection>(
  db: Db,
  section: Section,
): Promise<Policy<Section> & { version: number }> {
  const rows = await db
    .selectFrom('policySettings')
    .selectAll()
    .where('name', 'like', `${section}.%`)
    .execute();
  const settings: Record<string, PolicySetting> = policySettings[section];
  const values = Object.entries(settings).map(([key, { standard }]) => [
    key,
    rows.find((row) => row.name === `${section}.${key}`)?.value ?? standard,
  ]);
  return { ...Object.fromEntries(values), version: 1 + sumBy(rows, ({ version }) => version) };
}

export async function savePolicy(
  tx: Tx,
  section: PolicySection,
  { version, ...values }: Record<string, number>,
): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('evcs policy'))`.execute(tx);
  const stored = await readPolicy(tx, section);
  requireVersion(stored, { version });
  for (const [key, value] of Object.entries(values)) {
    if (value === Reflect.get(stored, key)) continue;
    await tx
      .insertInto('policySettings')
      .values({ name: `${section}.${key}`, value, version: 1 })
      .onConflict((row) =>
        row.column('name').doUpdateSet({ value, version: sql`policy_settings.version + 1` }),
      )
      .execute();
  }
}
