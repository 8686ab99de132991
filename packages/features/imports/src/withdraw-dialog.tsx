import { type FileImport, withdrawImport } from '@evcs/contract/imports';
import { ConfirmDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

interface WithdrawDialogProps {
  record: FileImport;
  onDone?: () => void;
  onClose: () => void;
}

export function WithdrawDialog({ record, ...dialog }: WithdrawDialogProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      {...dialog}
      endpoint={withdrawImport}
      title={t`Withdraw the orders`}
      submitLabel={t`Withdraw`}
      subject={`${record.fileName} · ${record.operatorName}`}
      consequence={t`The orders that this import created are removed, and leave the statistics. An order stays if its bill has since been replaced or money has moved for it. The file can be imported again.`}
      reason="reason"
      values={{ id: record.id }}
      success={t`The withdrawal has started`}
    />
  );
}
