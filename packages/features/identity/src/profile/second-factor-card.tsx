import { call } from '@evcs/api-client';
import type { OutputOf } from '@evcs/contract/endpoint';
import {
  beginSecondFactor,
  confirmSecondFactor,
  removeSecondFactor,
  renewRecoveryCodes,
} from '@evcs/contract/second-factor';
import { userLabels } from '@evcs/contract/users';
import { Card, Dialog, FormDialog, StatusBadge, useDialog, useText } from '@evcs/ui';
import { CodeForm, Enrolment, RecoveryCodes } from '@evcs/ui/second-factor';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Text } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { currentPasswordField } from './profile-dialogs.tsx';

/** `left` is the number of recovery codes, and null without a second factor. */
export function SecondFactorCard({ left }: { left: number | null }) {
  const { t } = useLingui();
  const text = useText();
  const client = useQueryClient();
  const { dialog, open, onClose } = useDialog();
  function finish() {
    onClose();
    void client.invalidateQueries();
  }
  const show = (title: string, content: ReactNode) =>
    open(
      <Dialog title={title} width={420} onClose={finish}>
        {content}
      </Dialog>,
    );
  const [addLabel = '', renewLabel = '', removeLabel = ''] = [
    confirmSecondFactor,
    renewRecoveryCodes,
  ]
    .map(({ action }) => text(action))
    .concat(t`Remove it`);
  const description = t`The six digits in your authenticator app, or a recovery code.`;

  const add = () =>
    open(
      <FormDialog
        endpoint={beginSecondFactor}
        title={addLabel}
        fields={[currentPasswordField(t`Current password`)]}
        submitLabel={t`Continue`}
        success={t`The password is right`}
        staysOpen
        onDone={(offer: OutputOf<typeof beginSecondFactor>) =>
          show(addLabel, <Enrolment offer={offer} onDone={finish} />)
        }
        onClose={onClose}
      />,
    );
  const renew = () =>
    show(
      renewLabel,
      <CodeForm
        description={description}
        submitLabel={renewLabel}
        send={(code) => call(renewRecoveryCodes, { code })}
        onDone={({ recoveryCodes }) =>
          show(renewLabel, <RecoveryCodes codes={recoveryCodes} onDone={finish} />)
        }
      />,
    );
  const remove = () =>
    show(
      text(removeSecondFactor.action),
      <CodeForm
        description={description}
        submitLabel={removeLabel}
        send={(code) => call(removeSecondFactor, { code })}
        onDone={finish}
      />,
    );

  return (
    <Card title={text(userLabels.secondFactor)}>
      <Group gap={8}>
        <StatusBadge tone={left === null ? 'neutral' : 'success'}>
          {left === null ? t`Not in use` : t`In use`}
        </StatusBadge>
        <Text size="sm" c="dimmed" flex="1 1 240px">
          {left === null
            ? t`With it, signing in also needs a code from your phone, so a stolen password is not enough.`
            : t`Recovery codes left: ${left}`}
        </Text>
        {left === null ? (
          <Button variant="default" onClick={add}>
            {addLabel}
          </Button>
        ) : (
          <>
            <Button variant="default" onClick={renew}>
              {renewLabel}
            </Button>
            <Button variant="default" onClick={remove}>
              {removeLabel}
            </Button>
          </>
        )}
      </Group>
      {dialog}
    </Card>
  );
}
