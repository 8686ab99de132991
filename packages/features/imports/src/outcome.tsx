import { useAccess } from '@evcs/access';
import {
  getRefusedRows,
  type ImportDetail,
  importLabels,
  type Remark,
  runImport,
} from '@evcs/contract/imports';
import { labels } from '@evcs/contract/labels';
import { Card, formatNumber, KeyFigures, LocalTable, useCommand, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DownloadButton } from './download-button.tsx';
import { WithdrawDialog } from './withdraw-dialog.tsx';

/** What a checked file would do, or what an import did. */
export function Outcome({ record, onRemap }: { record: ImportDetail; onRemap: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const [isWithdrawing, setWithdrawing] = useState(false);
  const run = useCommand(runImport, {
    success: t`The import has started. A notice will say when it ends.`,
  });
  const { id, state, hasFile, read, rejected } = record;
  const isPlan = state === 'checked';
  const good = formatNumber((read ?? 0) - (rejected ?? 0));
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
  const runLabel = rejected ? t`Import the good rows (${good})` : t`Start the import`;

  return (
    <>
      {read !== null && (
        <KeyFigures
          figures={[
            { label: text(importLabels.rows), value: read },
            {
              label: isPlan ? t`To be created` : text(importLabels.created),
              value: record.created,
            },
            {
              label: isPlan ? t`To be changed` : text(importLabels.changed),
              value: record.updated,
            },
            { label: text(importLabels.unchanged), value: record.unchanged },
            { label: isPlan ? t`To be refused` : text(importLabels.refused), value: rejected },
          ]}
        />
      )}
      {(canRun || canWithdraw || canSee) && (
        <Group justify="flex-end" gap="sm">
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
          {canRun && (
            <Button
              loading={run.isPending}
              disabled={isPlan && read === rejected}
              onClick={() => run.run({ id })}
            >
              {isPlan ? runLabel : t({ message: 'Resume', context: 'import' })}
            </Button>
          )}
        </Group>
      )}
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
      {isWithdrawing && <WithdrawDialog record={record} onClose={() => setWithdrawing(false)} />}
    </>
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
        rows={remarks.map((remark, index) => ({ ...remark, key: String(index) }))}
        rowKey={({ key }) => key}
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
