import { labels } from '@evcs/contract/labels';
import { approveSubsidies, type Decisions, rejectSubsidies } from '@evcs/contract/subsidies';
import { ConfirmDialog, Dialog, LocalTable, Notice, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Stack } from '@mantine/core';

function Skipped({ skipped, onClose }: Pick<Decisions, 'skipped'> & { onClose: () => void }) {
  const { t } = useLingui();
  const count = skipped.length;
  return (
    <Dialog title={t`Applications left as they were`} width={680} onClose={onClose}>
      <Stack gap={14}>
        <Notice tone="warning">{t`Applications that could not be decided: ${count}`}</Notice>
        <LocalTable
          title={t`Applications left as they were`}
          rows={skipped}
          rowKey={({ id }) => id}
          columns={(column) => [
            column.text('orderNo', labels.orderNumber, {
              link: ({ id }) => ({ kind: 'subsidy', id }),
            }),
            column.text('cause', labels.reason),
          ]}
        />
      </Stack>
    </Dialog>
  );
}

/** Approves or rejects one application or many, and then shows any that it could not. */
export function useDecisions(onDecided?: () => void) {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();
  const shared = (ids: string[], subject: string) => ({
    values: { ids },
    subject,
    onClose,
    onDone({ skipped }: Decisions) {
      onDecided?.();
      if (skipped.length > 0) open(<Skipped skipped={skipped} onClose={onClose} />);
    },
  });

  const approve = (ids: string[], subject: string) =>
    open(
      <ConfirmDialog
        {...shared(ids, subject)}
        endpoint={approveSubsidies}
        destructive={false}
        title={t`Approve the subsidy`}
        consequence={t`It is paid to the subsidy wallet at once, trimmed to what is left of the budget, the member's cap and the order. Subsidy that the member owes is repaid from it first.`}
        submitLabel={t`Approve the subsidy`}
        success={({ decided, awarded, debtRepaid }) =>
          Number(debtRepaid) > 0
            ? t`${decided} approved for ¥${awarded}, of which ¥${debtRepaid} repaid subsidy that was owed`
            : t`${decided} approved, and ¥${awarded} paid`
        }
      />,
    );

  const reject = (ids: string[], subject: string) =>
    open(
      <ConfirmDialog
        {...shared(ids, subject)}
        endpoint={rejectSubsidies}
        reason="reason"
        title={t`Reject the subsidy`}
        consequence={t`Nothing is paid. This cannot be undone.`}
        submitLabel={t`Reject the subsidy`}
        success={({ decided }) => t`${decided} rejected`}
      />,
    );

  return { dialog, approve, reject };
}
