import {
  exportReport,
  getReport,
  getReportDocument,
  issueReport,
  type Report,
  reportLabels as names,
  saveReportDraft,
} from '@evcs/contract/reports';
import { kindOfReport, type ReportKind, reportKinds } from '@evcs/domain/reports';
import {
  Card,
  CardStack,
  changeQuery,
  ConfirmDialog,
  DownloadButton,
  field,
  type Filter,
  filter,
  FilterBar,
  FilterFailure,
  formatTime,
  FormDialog,
  LoadingState,
  type Query,
  type QueryChange,
  useCheckedQuery,
  useDialog,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, SegmentedControl, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { whereOf } from '../stats.ts';
import { IssuedReports } from './issued-reports.tsx';
import { ReportPaper } from './report-paper.tsx';
import classes from './report.module.css';
import { SinceIssue } from './since-issue.tsx';
import { usePeriods } from './use-periods.ts';

export function ReportPage() {
  const { t } = useLingui();
  const text = useText();
  const page = usePage();
  const periodsOf = usePeriods();
  // A link may name a month as the monthly calls do.
  const chosen = changeQuery(page.query, {
    month: undefined,
    period: page.query.period ?? page.query.month,
  });
  const result = useCheckedQuery(getReport, chosen);
  const report = result.isStale ? undefined : result.data;
  const period = chosen.period ?? report?.period;
  const query = changeQuery(chosen, { period });
  const kind = period ? kindOfReport(period) : 'month';
  // Choosing anything else leaves an issued report for the current figures.
  const onChange = (values: QueryChange) =>
    page.setQuery(changeQuery(query, { issue: undefined, ...values }));
  const kindFilter: Filter = {
    keys: [],
    label: t`Kind of report`,
    width: 330,
    render: ({ label }) => (
      <SegmentedControl<ReportKind>
        fullWidth
        aria-label={label}
        value={kind}
        data={(['month', 'quarter', 'half', 'year', 'holiday'] as const).map((value) => ({
          value,
          label: text(reportKinds[value]),
        }))}
        onChange={(next) =>
          onChange({ period: periodsOf(next).find(({ isOver }) => isOver)?.value })
        }
      />
    ),
  };
  const controls = {
    filters: [
      kindFilter,
      { ...filter.select('period', names.period, periodsOf(kind)), width: 210 },
      ...filter.where(),
    ],
    query,
    onChange,
  };
  return (
    <CardStack>
      <Card flush>
        <FilterBar
          {...controls}
          onReset={Object.keys(chosen).length > 0 ? () => page.setQuery({}) : undefined}
        />
      </Card>
      <div className={classes.desk}>
        {report ? (
          <ReportPaper report={report} />
        ) : (
          <Card>
            {result.failed ? <FilterFailure result={result} {...controls} /> : <LoadingState />}
          </Card>
        )}
        <div className={classes.side}>
          {report && <Actions report={report} query={query} />}
          {report?.issued && <SinceIssue issued={report.issued} />}
          <IssuedReports shown={query.issue} />
        </div>
      </div>
    </CardStack>
  );
}

function Actions({
  report: { period, title, draft, isRunning, latestIssue },
  query,
}: {
  report: Report;
  query: Query;
}) {
  const { t } = useLingui();
  const page = usePage();
  const { dialog, open, onClose } = useDialog();
  const subject = { ...whereOf(query), period };
  const issueLabel = t({ message: 'Issue', context: 'a report' });
  const writeLabel = t`Write the two sections`;
  const [name, time] = [latestIssue?.issuedBy, formatTime(latestIssue?.issuedAt)];
  const writing = draft && (
    <FormDialog
      endpoint={saveReportDraft}
      title={writeLabel}
      width={760}
      values={{ ...subject, ...draft }}
      fields={[
        field.longText('problems', names.problems, { rows: 8 }),
        field.longText('nextSteps', names.nextSteps, { rows: 8 }),
      ]}
      success={t`The draft is kept`}
      onClose={onClose}
    >
      <Text
        size="sm"
        c="dimmed"
      >{t`Each line becomes a paragraph. Until the report is issued, only those who write reports for the same scope see it.`}</Text>
    </FormDialog>
  );
  const issuing = (
    <ConfirmDialog
      endpoint={issueReport}
      values={{ ...subject, replaces: latestIssue?.id }}
      destructive={false}
      title={latestIssue ? t`Issue it again?` : t`Issue the report`}
      submitLabel={latestIssue ? t`Issue and replace` : issueLabel}
      subject={title}
      consequence={
        latestIssue
          ? t`${name} issued this report at ${time}. That one is kept, and marked as replaced.`
          : t`It is kept as it stands now, and cannot be changed or removed. Bills that come later are shown beside it.`
      }
      success={t`The report was issued`}
      onDone={({ id }) => page.setQuery({ issue: id })}
      onClose={onClose}
    />
  );
  return (
    <div className={classes.actions}>
      <DownloadButton
        variant="filled"
        path={getReportDocument.path}
        input={query}
      >{t`Download Word`}</DownloadButton>
      <DownloadButton path={exportReport.path} input={query}>{t`Workbook`}</DownloadButton>
      <Button
        variant="default"
        leftSection={<IconPrinter size={16} aria-hidden />}
        onClick={() => window.print()}
      >{t`Print`}</Button>
      {writing && (
        <Button variant="default" onClick={() => open(writing)}>
          {writeLabel}
        </Button>
      )}
      {draft && !isRunning && (
        <Button variant="default" onClick={() => open(issuing)}>
          {issueLabel}
        </Button>
      )}
      {dialog}
    </div>
  );
}
