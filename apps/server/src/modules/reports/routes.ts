import { exportReport, getReport, issueReport, listIssuedReports } from '@evcs/contract/reports';
import { inSnapshot } from '../../platform/db/transact.ts';
import { attachment } from '../../platform/export/download.ts';
import { auditedOnceIfKeyed } from '../../platform/idempotency.ts';
import { attemptOf, type Call, keyed, route } from '../../transports/http/route.ts';
import { prepareIssue, readIssues, readReport, storeIssue } from './reports.ts';
import { chaptersOf } from './workbook.ts';

const read = (call: Call<typeof getReport | typeof exportReport>) =>
  inSnapshot(call.db, (db) => readReport({ ...call, db }, call.input));

export const reportRoutes = [
  route(getReport, read),
  route(exportReport, async (call) => {
    const report = await read(call);
    const { writeBook } = await import('../../platform/sheets/write-book.ts');
    return attachment(
      await writeBook(chaptersOf(report, call.province, call.language)),
      report.title,
      'xlsx',
    );
  }),
  route(listIssuedReports, readIssues),
  // This is not a `command`, because the figures are read in a snapshot before the transaction that stores
  // them.
  keyed(
    route(issueReport, async (call) => {
      const { actor, input } = call;
      const issue = await inSnapshot(call.db, (db) => prepareIssue({ ...call, db }, input));
      return auditedOnceIfKeyed(
        call,
        { actor, action: issueReport.action },
        attemptOf(issueReport, call),
        (tx) => storeIssue(tx, issue, actor.username),
      );
    }),
  ),
];
