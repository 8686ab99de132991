import type { ReportIssue } from '@evcs/contract/reports';
import { holdsScope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { hasId } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import { conflict, notFound } from '../../platform/refusal.ts';
import type { StatsContext } from '../stats/index.ts';
import { equalsJson, lockReports } from './drafts.ts';
import type { ReportSubject } from './subject.ts';
import type { ReportFigures } from './tables.ts';

const selectIssues = (db: Db) =>
  db
    .selectFrom('issuedReports as issue')
    .selectAll('issue')
    .select(
      sql<string | null>`(select min(id)::text from issued_reports later where later.id > issue.id
        and (later.month, later.scope, later.filters) = (issue.month, issue.scope, issue.filters))`.as(
        'replacedBy',
      ),
    )
    .orderBy('id', 'desc');

type Issue = InferResult<ReturnType<typeof selectIssues>>[number];

export const presentIssue = (
  { id, month, title, issuedAt, issuedBy, replacedBy }: Issue,
  language: Language,
): ReportIssue => ({
  id: String(id),
  period: month,
  title: title[language],
  issuedAt: toIso(issuedAt),
  issuedBy,
  replacedBy,
});

export async function readIssues({ db, viewer, province }: StatsContext): Promise<ReportIssue[]> {
  const issues = await selectIssues(db).execute();
  return issues
    .filter(({ scope }) => holdsScope(province, viewer.scope, scope))
    .map((issue) => presentIssue(issue, viewer.language));
}

export async function requireIssue({ db, viewer, province }: StatsContext, id: string) {
  const issue = await selectIssues(db)
    .innerJoin('issuedReportFigures', 'reportId', 'id')
    .select('figures')
    .where(hasId('issue.id', id))
    .executeTakeFirst();
  if (!issue || !holdsScope(province, viewer.scope, issue.scope)) throw notFound();
  return issue;
}

export const findLatestIssue = (
  db: Db,
  { period, scope, filters }: ReportSubject,
): Promise<Issue | undefined> =>
  selectIssues(db)
    .where('month', '=', period)
    .where(equalsJson('scope', scope))
    .where(equalsJson('filters', filters))
    .executeTakeFirst();

interface NewIssue {
  subject: ReportSubject;
  figures: ReportFigures;
  issuedBy: string;
  /** The earlier issue that the caller knows of. */
  replaces: string | undefined;
  mayReplaceUnasked: boolean;
}

export async function storeIssue(
  tx: Tx,
  { subject, figures, issuedBy, replaces, mayReplaceUnasked }: NewIssue,
): Promise<{ id: string }> {
  await lockReports(tx);
  const latest = await findLatestIssue(tx, subject);
  if (latest && !mayReplaceUnasked && replaces !== String(latest.id)) {
    throw conflict({
      zh: `该报告已由 ${latest.issuedBy} 签发。如需重新签发，请确认替代原报告（replaces=${latest.id}）`,
      en: `${latest.issuedBy} has issued this report already. To issue it again, confirm that it replaces that one (replaces=${latest.id})`,
    });
  }
  const { period, title, scope, filters } = subject;
  const { id } = await tx
    .insertInto('issuedReports')
    .values({ month: period, title, scope, filters, issuedAt: new Date(figures.asOf), issuedBy })
    .returning('id')
    .executeTakeFirstOrThrow();
  await tx.insertInto('issuedReportFigures').values({ reportId: id, figures }).execute();
  return { id: String(id) };
}
