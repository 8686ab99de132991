import type { Written } from '@evcs/contract/reports';
import type { Scope } from '@evcs/domain/scope';
import { sql, type SqlBool } from 'kysely';
import type { Db, Tx } from '../../platform/db/db.ts';
import { requireVersion } from '../../platform/refusal.ts';
import type { ReportSubject } from './subject.ts';

type Subject = Pick<ReportSubject, 'period' | 'filters'>;

export const equalsJson = (column: string, value: object) =>
  sql<SqlBool>`${sql.ref(column)} = ${JSON.stringify(value)}::text::jsonb`;

/** A draft belongs to its writer's own scope, so the province's notes on a city are not shown to that city. */
export async function readDraft(
  db: Db,
  scope: Scope,
  { period, filters }: Subject,
): Promise<Written & { version: number }> {
  const draft = await db
    .selectFrom('reportDrafts')
    .select(['problems', 'nextSteps', 'version'])
    .where('period', '=', period)
    .where(equalsJson('scope', scope))
    .where(equalsJson('filters', filters))
    .executeTakeFirst();
  return draft ?? { problems: '', nextSteps: '', version: 1 };
}

export const lockReports = (tx: Tx) =>
  sql`select pg_advisory_xact_lock(hashtext('evcs reports'))`.execute(tx);

export async function storeDraft(
  tx: Tx,
  scope: Scope,
  subject: Subject,
  { problems, nextSteps, version }: Written & { version?: number },
) {
  await lockReports(tx);
  const stored = await readDraft(tx, scope, subject);
  requireVersion(stored, { version });
  const changed = { problems, nextSteps, version: stored.version + 1 };
  await tx
    .insertInto('reportDrafts')
    .values({ period: subject.period, scope, filters: subject.filters, ...changed })
    .onConflict((row) => row.columns(['period', 'scope', 'filters']).doUpdateSet(changed))
    .execute();
  return {};
}
