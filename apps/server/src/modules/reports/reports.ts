import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { getMonthlyReport, getReport, MonthlyReport, Report } from '@evcs/contract/reports';
import { daysOfReport, kindOfReport } from '@evcs/domain/reports';
import { formatDateTime } from '@evcs/domain/time';
import { badField, notFound } from '../../platform/refusal.ts';
import type { StatsContext } from '../stats/index.ts';
import { readDraft } from './drafts.ts';
import { driftOf } from './drift.ts';
import { gatherReport } from './gather.ts';
import { withLaterFigures } from './issued-figures.ts';
import { findLatestIssue, presentIssue, requireIssue } from './issues.ts';
import { composePaper, numbered, plainPaper } from './paper/compose.ts';
import { type Facts, presentFigures } from './present.ts';
import { chooseSubject } from './subject.ts';
import { monthlyTerms, termsOf } from './words.ts';

type Asked = ParsedInputOf<typeof getReport>;

async function readIssued(context: StatsContext, id: string) {
  const issue = await requireIssue(context, id);
  const figures = withLaterFigures(issue.figures);
  const days = figures.paper?.days ?? daysOfReport(issue.month);
  const issued = {
    ...presentIssue(issue, context.viewer.language),
    drift: await driftOf(context, issue, figures, days),
  };
  return { figures, issued };
}

/** Only the month's figures, which take much less work than its paper. */
export async function readMonthlyReport(
  context: StatsContext,
  input: ParsedInputOf<typeof getMonthlyReport>,
): Promise<MonthlyReport> {
  const { language } = context.viewer;
  if (!input.issue) {
    const subject = await chooseSubject(context, { ...input, period: input.month }, 'month');
    return {
      ...presentFigures(await gatherReport(context, subject), monthlyTerms, language),
      issued: null,
    };
  }
  const { figures, issued } = await readIssued(context, input.issue);
  if (kindOfReport(issued.period) !== 'month') throw notFound();
  return {
    ...presentFigures(figures, monthlyTerms, language),
    issued: { ...issued, month: issued.period },
  };
}

/** Run it in one snapshot, so that every table adds up to the same total. */
async function gatherPaper(
  context: StatsContext,
  input: Asked,
  { toIssue = false, field = 'period' },
) {
  const { db, viewer } = context;
  const subject = await chooseSubject(context, input, field);
  const figures = await gatherReport(context, subject);
  if (toIssue && figures.isRunning)
    throw badField(field, {
      zh: '该报告期尚未结束，报告须在期末之后签发',
      en: 'That period is not over; its report can be issued once it is',
    });
  const draft = viewer.permissions.includes('report:issue')
    ? await readDraft(db, viewer.scope, subject)
    : null;
  const sections = await composePaper(context, {
    subject,
    figures,
    terms: termsOf(subject, figures.isRunning),
    draft,
    toIssue,
  });
  return { subject, draft, figures: { ...figures, paper: { days: subject.days, sections } } };
}

export const prepareIssue = (context: StatsContext, input: Asked, field: string) =>
  gatherPaper(context, input, { toIssue: true, field });

/** A report, and the figures that its workbook sets out in full. */
export async function readReport(
  context: StatsContext,
  input: Asked,
  field = 'period',
): Promise<{ report: Report; facts: Facts }> {
  const { db, viewer } = context;
  const { language } = viewer;
  const { figures, issued, subject, draft } = input.issue
    ? { ...(await readIssued(context, input.issue)), subject: null, draft: null }
    : { ...(await gatherPaper(context, input, { field })), issued: null };
  const facts = presentFigures(figures, monthlyTerms, language);
  const latest = subject && (await findLatestIssue(db, subject));
  const time = formatDateTime(new Date(facts.asOf)).slice(0, 16);
  const signer = issued && (figures.paper?.signedBy ?? issued.issuedBy);
  const byline = signer
    ? { zh: `${signer} 签发于 ${time}`, en: `Issued by ${signer}, ${time}` }
    : {
        zh: `数据截至 ${time}${facts.isRunning ? '，报告期尚未结束' : ''}`,
        en: `As of ${time}${facts.isRunning ? '; the period is not over' : ''}`,
      };
  const report = {
    period: facts.month,
    ...(figures.paper?.days ?? daysOfReport(facts.month)),
    title: facts.title,
    asOf: facts.asOf,
    isRunning: facts.isRunning,
    byline: byline[language],
    sections: numbered(figures.paper?.sections[language] ?? plainPaper(facts, language), viewer),
    draft,
    issued,
    latestIssue: latest ? presentIssue(latest, language) : null,
  };
  return { report, facts };
}
