import { useAccess } from '@evcs/access';
import {
  awardLabels,
  claimAward,
  type GrantAward,
  payAward,
  strikeAward,
} from '@evcs/contract/grant-awards';
import type { Programme } from '@evcs/contract/grant-programmes';
import { labels } from '@evcs/contract/labels';
import { isApproved } from '@evcs/domain/grants';
import { labelWithUnit } from '@evcs/domain/units';
import { ConfirmDialog, field, formatNumber, FormDialog, useCommand, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { money, transferFields } from '../parts.tsx';

export interface Powers {
  terms: Programme;
  mayClaim: boolean;
  mayReview: boolean;
}

/** What can be done to an award, for a row's menu and for the award's own page. */
export function useAwardActions() {
  const { t } = useLingui();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  const saved = t`The claim is updated`;
  const claim = useCommand(claimAward, { success: saved });

  function actionsOf(award: GrantAward, { terms, mayClaim, mayReview }: Powers) {
    const { id, isLeftOut, isStruck, payment, station } = award;
    const [booked, { from, to }] = [formatNumber(award.bookedKwh), terms];
    const reading = (
      <FormDialog
        endpoint={claimAward}
        title={station.name}
        values={{ id, meterKwh: award.meterKwh }}
        fields={[
          field.text('meterKwh', labelWithUnit(awardLabels.meter, 'kWh'), {
            description: t`What the grid's meter counted from ${from} to ${to}. The bills come to ${booked} kWh. Leave it empty to give none.`,
          }),
        ]}
        success={saved}
        onClose={onClose}
      />
    );
    const striking = isStruck ? t`Restore the station` : t`Strike it out`;
    const strike = (
      <ConfirmDialog
        endpoint={strikeAward}
        title={striking}
        submitLabel={striking}
        destructive={!isStruck}
        values={{ id, isStruck: !isStruck }}
        subject={station.name}
        consequence={t`Its operator sees your reason. During the publicity, a changed amount restarts that.`}
        reason="reason"
        success={saved}
        onClose={onClose}
      />
    );
    const paying = payment ? t`Correct the payment` : t`Record the payment`;
    const pay = (
      <FormDialog
        endpoint={payAward}
        title={paying}
        values={{ id, reference: payment?.reference, paidOn: payment?.paidOn }}
        fields={[
          ...transferFields(),
          ...(payment ? [field.longText('reason', labels.reason)] : []),
        ]}
        success={t`The payment is recorded`}
        onClose={onClose}
      >
        <Text fw={600}>{`${station.name} · ${money(award.amount)}`}</Text>
      </FormDialog>
    );
    return [
      mayClaim &&
        terms.kind === 'operating' && {
          label: t`Give the meter reading`,
          onClick: () => open(reading),
        },
      mayClaim && {
        label: isLeftOut ? t`Claim it again` : t`Leave it out`,
        onClick: () => claim.run({ id, isLeftOut: !isLeftOut }),
      },
      mayReview && { label: striking, onClick: () => open(strike) },
      isApproved(terms) &&
        can('grant:pay') &&
        Number(award.amount) > 0 && { label: paying, onClick: () => open(pay) },
    ].filter((action) => action !== false);
  }
  return { actionsOf, dialog };
}
