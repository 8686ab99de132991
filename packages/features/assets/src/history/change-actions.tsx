import { type AssetChange, correctChange, dismissChange } from '@evcs/contract/asset-history';
import { labels } from '@evcs/contract/labels';
import { ConfirmDialog, DayInput, field, FormDialog } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { Text } from '@mantine/core';
import type { AssetAction } from '../changes/use-asset-actions.tsx';
import { CorrectionPreview } from './correction-preview.tsx';
import { describeChange } from './describe-change.ts';

const permission = 'station:manage';

const reasonField = () =>
  field.text('reason', labels.reason, { description: t`The operator and officials can read it.` });

const correction = (change: AssetChange, until: string): AssetAction => ({
  label: t`Mark as a correction`,
  permission,
  dialog: (onClose) => (
    <FormDialog
      endpoint={correctChange}
      width={640}
      title={t`Mark as a correction`}
      values={{ id: change.id }}
      fields={[
        // The endpoint leaves the day optional, but only for accepting an in-service date.
        field.custom('from', t`True since`, null, (props) => <DayInput {...props} withAsterisk />, {
          description: t`The first day on which the new value was true, ${until} at the latest.`,
        }),
        reasonField(),
      ]}
      preview={({ from }) =>
        typeof from === 'string' ? (
          <CorrectionPreview id={change.id} from={from} />
        ) : (
          <Text c="dimmed">{t`Give the day to see which figures will move.`}</Text>
        )
      }
      submitLabel={t`Apply the correction`}
      success={t`The history is corrected`}
      onClose={onClose}
    >
      <Text fw={600}>{describeChange(change)}</Text>
      <Text c="dimmed" mt={4}>
        {t`Use this when the earlier value was a mistake. Past figures are summed again with the new value. Issued reports stay as they are.`}
      </Text>
    </FormDialog>
  ),
});

const dateAcceptance = (change: AssetChange): AssetAction => ({
  label: t`Accept the new date`,
  permission,
  dialog: (onClose) => (
    <FormDialog
      endpoint={correctChange}
      width={640}
      title={t`Accept the new date`}
      values={{ id: change.id }}
      fields={[reasonField()]}
      preview={() => <CorrectionPreview id={change.id} />}
      submitLabel={t`Accept the new date`}
      success={t`The new date is accepted`}
      onClose={onClose}
    >
      <Text fw={600}>{describeChange(change)}</Text>
      <Text c="dimmed" mt={4}>
        {t`Past figures are summed again with the new date. Issued reports stay as they are.`}
      </Text>
    </FormDialog>
  ),
});

const dateDismissal = (change: AssetChange): AssetAction => ({
  label: t`Keep the old date`,
  permission,
  dialog: (onClose) => (
    <ConfirmDialog
      endpoint={dismissChange}
      title={t`Keep the old date`}
      values={{ id: change.id }}
      subject={describeChange(change)}
      consequence={t`No figure changes. If a feed or a file sends the same date again, you are not asked again.`}
      reason="reason"
      destructive={false}
      submitLabel={t`Keep the old date`}
      success={t`The old date is kept`}
      onClose={onClose}
    />
  ),
});

export function changeActions(change: AssetChange): AssetAction[] {
  if (change.state === 'waiting') return [dateAcceptance(change), dateDismissal(change)];
  return change.correctableUntil ? [correction(change, change.correctableUntil)] : [];
}
