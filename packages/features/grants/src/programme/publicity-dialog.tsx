import { queryFor } from '@evcs/api-client';
import { listClaims } from '@evcs/contract/grant-claims';
import { type Programme, publiciseProgramme } from '@evcs/contract/grant-programmes';
import type { ClaimStatus } from '@evcs/domain/grants';
import { field, FormDialog, Notice } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { money } from '../parts.tsx';

function useClaims({ id }: Programme, status: ClaimStatus) {
  const { data } = useQuery(queryFor(listClaims, { programme: id, status, pageSize: 1 }));
  return { count: data?.total ?? 0, amount: data?.totals.amount ?? '0' };
}

interface Props {
  label: string;
  programme: Programme;
  onClose: () => void;
}

/** Says which claims stand in the way of a publicity, and which it would leave out for good. */
export function PublicityDialog({ label, programme, onClose }: Props) {
  const { t } = useLingui();
  const { id, name, isWindowClosed, claimsUntil, publicityDays } = programme;
  const waiting = useClaims(programme, 'submitted').count + useClaims(programme, 'returned').count;
  const { count, amount } = useClaims(programme, 'unsubmitted');
  const lost = money(amount);
  return (
    <FormDialog
      title={label}
      submitLabel={label}
      onClose={onClose}
      endpoint={publiciseProgramme}
      values={{ id }}
      fields={isWindowClosed ? [] : [field.longText('reason', t`Reason`)]}
      success={t`The list is publicised`}
    >
      <Text fw={600}>{name}</Text>
      <Text c="dimmed" my={4}>
        {isWindowClosed
          ? t`The reviewed claims are computed afresh, and publicised for ${publicityDays} days. Someone else then approves them.`
          : t`Operators may still claim until ${claimsUntil}. Publicising now closes the window for good, and they see your reason.`}
      </Text>
      {waiting > 0 ? (
        <Notice tone="danger">{t`Pass or reject every claim first. Still submitted or returned: ${waiting}.`}</Notice>
      ) : (
        Number(amount) > 0 && (
          <Notice tone="warning">{t`Claims not yet submitted: ${count}, worth ${lost}. They will get nothing. If the budget has shrunk the other awards, those will rise.`}</Notice>
        )
      )}
    </FormDialog>
  );
}
