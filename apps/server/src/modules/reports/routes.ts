import { Readable } from 'node:stream';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import * as calls from '@evcs/contract/reports';
import { kindOfReport } from '@evcs/domain/reports';
import { dayOf } from '@evcs/domain/time';
import { holidaysBetween } from '../../platform/calendar.ts';
import { inSnapshot } from '../../platform/db/transact.ts';
import { attachment, savedAs } from '../../platform/export/download.ts';
import { auditedOnceIfKeyed } from '../../platform/idempotency.ts';
import { attemptOf, type Call, editRoute, keyed, route } from '../../transports/http/route.ts';
import { readCalendar } from '../policy/index.ts';
import type { StatsContext } from '../stats/index.ts';
import { readDraft, storeDraft } from './drafts.ts';
import { readIssues, storeIssue } from './issues.ts';
import { prepareIssue, readMonthlyReport, readReport } from './reports.ts';
import { chooseSubject, holidayName } from './subject.ts';
import { chaptersOf } from './workbook.ts';
import { displayNameOf } from '../identity/index.ts';

type Asked = ParsedInputOf<typeof calls.getReport>;

const read = (call: StatsContext, input: Asked, field?: string) =>
  inSnapshot(call.db, (db) => readReport({ ...call, db }, input, field));

async function workbook(call: StatsContext, input: Asked, field?: string) {
  const { report, facts } = await read(call, input, field);
  const { writeBook } = await import('../../platform/sheets/write-book.ts');
  return attachment(
    await writeBook(chaptersOf(report, facts, call.province, call.viewer.language)),
    report.title,
    'xlsx',
  );
}

/** This is not a `command`, because the figures are read in a snapshot before the transaction that stores them. */
async function issue<Declared extends typeof calls.issueReport | typeof calls.issueMonthlyReport>(
  endpoint: Declared,
  call: Call<Declared>,
  input: Asked & { replaces?: string | undefined },
) {
  const { actor } = call;
  const isMonthly = endpoint === calls.issueMonthlyReport;
  const prepared = await inSnapshot(call.db, (db) =>
    prepareIssue({ ...call, db }, input, isMonthly ? 'month' : 'period'),
  );
  const paper = { ...prepared.figures.paper, signedBy: await displayNameOf(call.db, call) };
  return auditedOnceIfKeyed(
    call,
    { actor, action: endpoint.action },
    attemptOf(endpoint, call),
    (tx) =>
      storeIssue(tx, {
        ...prepared,
        figures: { ...prepared.figures, paper },
        issuedBy: actor.username,
        replaces: input.replaces,
        mayReplaceUnasked: isMonthly,
      }),
  );
}

export const reportRoutes = [
  route(calls.getReport, async (call) => (await read(call, call.input)).report),
  route(calls.getReportDocument, async (call) => {
    const { report } = await read(call, call.input);
    const { writeWord } = await import('./word/write-word.ts');
    return savedAs(
      Readable.from(await writeWord(report, call.language)),
      report.title,
      'docx',
      calls.wordType,
    );
  }),
  route(calls.exportReport, (call) => workbook(call, call.input)),
  route(calls.listHolidays, async ({ db, language, now }) => {
    const today = dayOf(now());
    const year = Number(today.slice(0, 4));
    return holidaysBetween(await readCalendar(db), `${year - 3}-12-01`, `${year + 1}-01-31`)
      .filter(({ from }) => from <= today)
      .map((holiday) => ({
        period: `holiday-${holiday.from}`,
        name: holidayName(holiday)[language],
        from: holiday.from,
        to: holiday.to,
      }))
      .toReversed();
  }),
  editRoute(calls.saveReportDraft, {
    save: async (call) =>
      storeDraft(
        call.tx,
        call.viewer.scope,
        await chooseSubject({ ...call, db: call.tx }, call.input),
        call.input,
      ),
    read: async (call) =>
      readDraft(call.db, call.viewer.scope, await chooseSubject(call, call.input)),
  }),
  route(calls.listIssuedReports, readIssues),
  keyed(route(calls.issueReport, (call) => issue(calls.issueReport, call, call.input))),

  route(calls.getMonthlyReport, (call) =>
    inSnapshot(call.db, (db) => readMonthlyReport({ ...call, db }, call.input)),
  ),
  route(calls.exportMonthlyReport, (call) =>
    workbook(call, { ...call.input, period: call.input.month }, 'month'),
  ),
  route(calls.listMonthlyIssues, async (call) =>
    (await readIssues(call))
      .filter(({ period }) => kindOfReport(period) === 'month')
      .map((issued) => ({ ...issued, month: issued.period })),
  ),
  keyed(
    route(calls.issueMonthlyReport, (call) =>
      issue(calls.issueMonthlyReport, call, { ...call.input, period: call.input.month }),
    ),
  ),
];
