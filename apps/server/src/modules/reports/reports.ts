import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type {
  Drift,
  getReport,
  issueReport,
  listIssuedReports,
  Report,
} from '@evcs/contract/reports';
import type { Usage } from '@evcs/contract/usage';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import { holdsScope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { periodDays, toIso } from '@evcs/domain/time';
import { hasId } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { badField, notFound } from '../../platform/refusal.ts';
import { nameOfGroup, readStats, type StatsContext, totalLabel } from '../stats/index.ts';
import { gatherReport } from './gather.ts';
import { withLaterFigures } from './issued-figures.ts';
import { presentReport } from './present.ts';
import { chooseSubject } from './subject.ts';
import type { ReportFigures } from './tables.ts';

type Issue = Row<'issuedReports'>;

const presentIssue = ({ id, month, title, issuedAt, issuedBy }: Issue, language: Language) => ({
  id: String(id),
  month,
  title: title[language],
  issuedAt: toIso(issuedAt),
  issuedBy,
});

export async function readReport(
  context: StatsContext,
  input: ParsedInputOf<typeof getReport>,
): Promise<Report> {
  const { db, viewer, province } = context;
  if (!input.issue) {
    const figures = await gatherReport(context, await chooseSubject(context, input));
    return presentReport(figures, null, viewer.language);
  }
  const issue = await db
    .selectFrom('issuedReports')
    .innerJoin('issuedReportFigures', 'reportId', 'id')
    .selectAll()
    .where(hasId('id', input.issue))
    .executeTakeFirst();
  if (!issue || !holdsScope(province, viewer.scope, issue.scope)) throw notFound();
  const drift = await driftOf(context, issue, issue.figures);
  const issued = { ...presentIssue(issue, viewer.language), drift };
  return presentReport(withLaterFigures(issue.figures), issued, viewer.language);
}

/** Converts a decimal string with fixed places to an integer of its smallest unit. */
const units = (decimal: string | null | undefined): number =>
  Number(decimal?.replace('.', '') ?? 0);

function gained(then: Usage | undefined, now: Usage | undefined) {
  const more = (name: 'energyKwh' | 'totalAmount' | 'refundAmount') =>
    units(now?.[name]) - units(then?.[name]);
  return {
    orders: (now?.orders ?? 0) - (then?.orders ?? 0),
    energyKwh: formatKwh(more('energyKwh')),
    totalAmount: formatYuan(more('totalAmount')),
    refundAmount: formatYuan(more('refundAmount')),
  };
}

/** Works out how late, corrected and refunded bills have changed the month since its report was issued. */
async function driftOf(
  context: StatsContext,
  issue: Issue,
  figures: ReportFigures,
): Promise<Drift[]> {
  const { language } = context.viewer;
  const current = await readStats(
    { ...context, viewer: { ...context.viewer, scope: issue.scope } },
    { ...issue.filters, ...periodDays(issue.month), by: 'city', period: 'month' },
  );
  const sides = [figures.parts.city, current.groups];
  const changed = [...new Set(sides.flat().map(({ key }) => key))].flatMap((key) => {
    const [then, now] = sides.map((rows) => rows.find((row) => row.key === key));
    const gain = gained(then, now);
    const hasChanged = Object.values(gain).some((amount) => Number(amount) !== 0);
    return hasChanged ? [{ key, name: nameOfGroup('city', key, language), ...gain }] : [];
  });
  const total = {
    key: 'total',
    name: totalLabel[language],
    ...gained(figures.totals, current.totals),
  };
  return changed.length > 0 ? [...changed, total] : [];
}

export async function readIssues({
  db,
  viewer,
  province,
}: StatsContext): Promise<OutputOf<typeof listIssuedReports>> {
  const issues = await db.selectFrom('issuedReports').selectAll().orderBy('id', 'desc').execute();
  return issues
    .filter(({ scope }) => holdsScope(province, viewer.scope, scope))
    .map((issue) => presentIssue(issue, viewer.language));
}

/** Gathers what is to be issued. Do it in one snapshot, so that every table adds up to the same total. */
export async function prepareIssue(
  context: StatsContext,
  input: ParsedInputOf<typeof issueReport>,
) {
  const subject = await chooseSubject(context, input);
  const figures = await gatherReport(context, subject);
  if (figures.isRunning) {
    throw badField('month', {
      zh: '该月尚未结束，月报须在月末之后签发',
      en: 'That month is not over; its report can be issued once it is',
    });
  }
  return { subject, figures };
}

export async function storeIssue(
  tx: Tx,
  { subject, figures }: Awaited<ReturnType<typeof prepareIssue>>,
  issuedBy: string,
): Promise<{ id: string }> {
  const { id } = await tx
    .insertInto('issuedReports')
    .values({ ...subject, issuedAt: new Date(figures.asOf), issuedBy })
    .returning('id')
    .executeTakeFirstOrThrow();
  await tx.insertInto('issuedReportFigures').values({ reportId: id, figures }).execute();
  return { id: String(id) };
}
