import { useAccess } from '@evcs/access';
import { call } from '@evcs/api-client';
import {
  type ClaimDetail,
  claimLabels as names,
  type Payee,
  removePayee,
  revealPayee,
  savePayee,
} from '@evcs/contract/grant-claims';
import {
  Card,
  field,
  FormDialog,
  StatusBadge,
  toast,
  useCommand,
  useDialog,
  useText,
} from '@evcs/ui';
import { Attachments } from '@evcs/ui/attachments';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { money } from '../parts.tsx';

export function Payees({ claim }: { claim: ClaimDetail }) {
  const { t } = useLingui();
  if (!claim.payees) return null;
  const shown = claim.payees.filter(
    ({ owner, account }) => claim.mayClaim || account !== null || owner === '',
  );
  return (
    <Card title={t`Payees and papers`}>
      <Stack gap={12}>
        {shown.map((payee) => (
          <PayeeRow key={payee.owner} claim={claim} payee={payee} />
        ))}
        <Attachments files={claim.attachments} />
      </Stack>
    </Card>
  );
}

function PayeeRow({ claim: { id, mayClaim }, payee }: { claim: ClaimDetail; payee: Payee }) {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  const { owner, ownerName, account } = payee;
  const remove = useCommand(removePayee, { success: t`The account is removed` });
  const reveal = useMutation({
    mutationFn: () => call(revealPayee, { id, owner }),
    onError: ({ message }) => toast('danger', message),
  });
  const form = (
    <FormDialog
      endpoint={savePayee}
      title={`${text(names.payee)} · ${ownerName}`}
      values={{
        id,
        owner,
        name: account?.name ?? ownerName,
        bank: account?.bank,
        forAllCities: true,
      }}
      fields={[
        field.text('name', names.accountName),
        field.text('bank', names.bank),
        field.text('number', names.accountNumber, { placeholder: account?.number }),
        field.checkbox(
          'forAllCities',
          t`Use it in this programme's other claims that are not yet submitted`,
        ),
      ]}
      success={t`The account is saved`}
      onClose={onClose}
    />
  );
  const small = { variant: 'subtle', size: 'compact-sm' } as const;
  return (
    <Group gap={8} justify="space-between" align="flex-start">
      <div>
        <Text fw={600}>
          {ownerName} {(account !== null || owner === '') && money(payee.amount)}
        </Text>
        <Text c="dimmed">
          {account &&
            [account.name, account.bank, reveal.data?.number ?? account.number].join(' · ')}
          {!account &&
            (owner
              ? t`It owns some of the stations. Without its account, they are paid to the operator.`
              : t`No account has been given.`)}
        </Text>
        {account && account.name !== ownerName && (
          <StatusBadge tone="warning">{t`The account is in another name`}</StatusBadge>
        )}
      </div>
      <Group gap={4}>
        {account && can('grant:review') && !reveal.data && (
          <Button {...small} onClick={() => reveal.mutate()}>{t`Show the whole number`}</Button>
        )}
        {mayClaim && account && (
          <Button {...small} onClick={() => remove.run({ id, owner })}>{t`Delete`}</Button>
        )}
        {mayClaim && (
          <Button {...small} variant={account ? 'subtle' : 'light'} onClick={() => open(form)}>
            {account ? t`Edit` : t`Give the account`}
          </Button>
        )}
      </Group>
      {dialog}
    </Group>
  );
}
