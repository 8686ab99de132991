import { FileDetails, numbered, rowKey } from '@evcs/ui/imports';
import { useAccess } from '@evcs/access';
import {
  getRefusedRows,
  type ImportDetail,
  importLabels,
  importStates,
  type Remark,
  runImport,
} from '@evcs/contract/imports';
import { labels } from '@evcs/contract/labels';
import {
  Card,
  DownloadButton,
  formatNumber,
  LocalTable,
  Notice,
  useCommand,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Summary } from './summary.tsx';
import { Verdict } from './verdict.tsx';
import { WithdrawDialog } from './withdraw-dialog.tsx';

/** What a checked file would do, or what an import did. */
export function Outcome({ record, onRemap }: { record: ImportDetail; onRemap: () => void }) {
  const { t } = useLingui();
  const { can } = useAccess();
  const [isWithdrawing, setWithdrawing] = useState(false);
  const run = useCommand(runImport, {
    success: t`The import has started. A notice will say when it ends.`,
  });
  const { id, state, hasFile, read, rejected } = record;
  const isPlan = state === 'checked';

  const canRun = hasFile && (isPlan || state === 'stopped');
  const canWithdraw = record.withdrawable && can('import:withdraw');
  const { linkTo } = usePage();
  const { operatorId } = record;
  const stored =
    record.kind === 'orders'
      ? {
          label: t`See the imported orders`,
          href: linkTo('orderList', { operatorId, source: 'file' }),
        }
      : { label: t`See the stations`, href: linkTo('stationList', { operatorId }) };
  const canSee = state === 'done' && stored.href !== undefined;
  const runLabel = rejected ? t`Import the good rows` : t`Start the import`;

  const obstacle = canRun ? record.obstacle : null;
  const hasNews = Boolean(record.created || record.updated);
  const summary = hasNews && (isPlan || state === 'done') ? record.summary : null;
  const { headline, detail } = useWording(record);

  const actions = (
    <>
      {canWithdraw && (
        <Button
          variant="default"
          c="var(--evcs-danger)"
          onClick={() => setWithdrawing(true)}
        >{t`Withdraw the orders`}</Button>
      )}
      {canSee && (
        <Button component="a" href={stored.href}>
          {stored.label}
        </Button>
      )}
      {canRun && isPlan && (
        <Button variant="default" onClick={onRemap}>{t`Back to the columns`}</Button>
      )}
      {obstacle && <Notice tone="info">{obstacle}</Notice>}
      {canRun && !obstacle && (
        <Button
          variant={isPlan && !hasNews ? 'default' : 'filled'}
          loading={run.isPending}
          disabled={isPlan && read === rejected}
          onClick={() => run.run({ id })}
        >
          {isPlan ? runLabel : t({ message: 'Resume', context: 'import' })}
        </Button>
      )}
    </>
  );

  return (
    <>
      {(read !== null || canRun || canWithdraw) && (
        <Verdict headline={headline} detail={detail} actions={actions}>
          {summary?.kind === 'orders' && <OddPrice meanPrice={summary.meanPrice} />}
          {record.fileTotals.some(({ agrees }) => !agrees) && (
            <Notice tone="warning">{t`A total in the file differs from the sum of its rows. Rows may be missing, or a column misread: see “The file's own totals” below.`}</Notice>
          )}
        </Verdict>
      )}
      {summary && <Summary summary={summary} isPlan={isPlan} />}
      <Remarks
        title={t`Refused rows`}
        remarks={record.rejectedRows}
        total={rejected}
        actions={
          hasFile && (
            <DownloadButton
              path={getRefusedRows.path}
              input={{ id }}
            >{t`Download them to mend`}</DownloadButton>
          )
        }
      />
      <Remarks title={t`Warnings`} remarks={record.warningRows} total={record.warnings} />
      <FileDetails record={record} />
      {isWithdrawing && <WithdrawDialog record={record} onClose={() => setWithdrawing(false)} />}
    </>
  );
}

/** The result in one sentence, and the counts that are not zero. */
function useWording(record: ImportDetail) {
  const { t } = useLingui();
  const text = useText();
  const { state, read, created, updated, unchanged, rejected } = record;
  const isPlan = state === 'checked';
  // A refused file stored nothing, whatever its check counted.
  const isRefused = state === 'failed';
  // An order that its status skips has a warning, and is counted as unchanged.
  const mayHaveSkipped = record.kind === 'orders' && Boolean(record.warnings);
  const counts = [
    [text(importLabels.rows), read],
    [isPlan ? t`To be created` : text(importLabels.created), isRefused ? 0 : created],
    [isPlan ? t`To be changed` : text(importLabels.changed), isRefused ? 0 : updated],
    [mayHaveSkipped ? t`Unchanged or skipped` : text(importLabels.unchanged), unchanged],
    [isPlan ? t`To be refused` : text(importLabels.refused), rejected],
  ] as const;
  const detail = counts
    .flatMap(([label, count]) => (count ? `${label} ${formatNumber(count)}` : []))
    .join(' · ');

  function headline() {
    if (!isPlan && state !== 'done') return text(importStates[state]);
    if (isPlan && record.obstacle) return t`Checked, but it cannot be imported yet`;
    if (created || updated)
      return isPlan
        ? t`Checked. See that the figures below are right, then import`
        : t`The file is imported`;
    return unchanged
      ? t`The file has nothing to add or change`
      : t`The file has no record that can be imported`;
  }
  return { headline: headline(), detail };
}

/** In yuan a kWh. A mean outside this range usually comes from a misread unit or column. */
const usualPrice = { least: 0.3, most: 3 };

function OddPrice({ meanPrice }: { meanPrice: string | null }) {
  const { t } = useLingui();
  const { least, most } = usualPrice;
  const mean = Number(meanPrice);
  if (meanPrice === null || (mean >= least && mean <= most)) return null;
  const price = formatNumber(mean, mean < 0.1 ? 4 : 2);
  return (
    <Notice tone="warning">
      {mean > most
        ? t`A kWh costs ¥${price} on average, where ¥${least} to ¥${most} is usual. Are the amounts in fen, or is the wrong column read?`
        : t`A kWh costs only ¥${price} on average, where ¥${least} to ¥${most} is usual. Is the energy in Wh, or is only a part of the amount read?`}
    </Notice>
  );
}

interface RemarksProps {
  title: string;
  remarks: Remark[];
  total: number | null;
  actions?: ReactNode;
}

function Remarks({ title, remarks, total, actions }: RemarksProps) {
  const { t } = useLingui();
  if (!total) return null;
  const all = formatNumber(total);
  const listed = remarks.length;
  return (
    <Card
      title={title}
      note={total > listed ? t`The first ${listed} of ${all}` : all}
      actions={actions}
      flush
    >
      <LocalTable
        title={title}
        rows={numbered(remarks)}
        rowKey={rowKey}
        columns={(column) => [
          ...(remarks.some(({ sheet }) => sheet) ? [column.text('sheet', t`Sheet`)] : []),
          column.number('line', t`Line`),
          column.text('column', t({ message: 'Column', context: 'import' })),
          column.text('value', t`Value`, { maxWidth: 240 }),
          column.custom(
            'cause',
            labels.cause,
            ({ cause }) => (
              <Text inherit miw={320} py={6} textWrap="wrap">
                {cause}
              </Text>
            ),
            { maxWidth: 760 },
          ),
        ]}
      />
    </Card>
  );
}
