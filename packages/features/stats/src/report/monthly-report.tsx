import { Can } from '@evcs/access';
import { download } from '@evcs/api-client';
import { exportReport, issueReport, type Report } from '@evcs/contract/reports';
import {
  Card,
  CardStack,
  ConfirmDialog,
  FilterBar,
  FilterFailure,
  LoadingState,
  type Query,
  toast,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { IconFileSpreadsheet, IconPrinter } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { whereOf } from '../stats.ts';
import { useReport } from '../use-report.ts';
import { IssuedReports } from './issued-reports.tsx';
import { Paper } from './paper.tsx';
import classes from './report.module.css';

export function MonthlyReport() {
  const { t } = useLingui();
  const { result, report, controls, reset } = useReport();
  const { query } = controls;
  const workbook = useMutation({
    mutationFn: () => download(exportReport.path, query),
    onError: ({ message: cause }) => toast('danger', t`The export failed: ${cause}`),
  });
  return (
    <CardStack>
      <Card flush>
        <FilterBar {...controls} onReset={reset} />
      </Card>
      <div className={classes.desk}>
        {report ? (
          <Paper report={report} />
        ) : (
          <Card>
            {result.failed ? <FilterFailure result={result} {...controls} /> : <LoadingState />}
          </Card>
        )}
        <div className={classes.side}>
          <div className={classes.actions}>
            <Button
              leftSection={<IconFileSpreadsheet size={18} aria-hidden />}
              disabled={!report}
              loading={workbook.isPending}
              onClick={() => workbook.mutate()}
            >{t`Download workbook`}</Button>
            <Button
              variant="default"
              leftSection={<IconPrinter size={18} aria-hidden />}
              disabled={!report}
              onClick={() => window.print()}
            >{t`Print`}</Button>
            <Can permission="report:issue">
              {report && !report.issued && !report.isRunning && (
                <Issue report={report} query={query} />
              )}
            </Can>
          </div>
          <IssuedReports shown={query.issue} />
        </div>
      </div>
    </CardStack>
  );
}

function Issue({ report: { month, title }, query }: { report: Report; query: Query }) {
  const { t } = useLingui();
  const page = usePage();
  const [isOpen, setOpen] = useState(false);
  const label = t({ message: 'Issue', context: 'a report' });
  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <ConfirmDialog
          endpoint={issueReport}
          values={{ ...whereOf(query), month }}
          destructive={false}
          title={t`Issue the report`}
          submitLabel={label}
          subject={title}
          consequence={t`It is kept as it stands now, and cannot be changed or removed. Bills that come later are shown beside it.`}
          success={t`The report was issued`}
          onDone={({ id }) => page.setQuery({ issue: id })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
