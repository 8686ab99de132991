import { call } from '@evcs/api-client';
import type { OutputOf } from '@evcs/contract/endpoint';
import { type beginSecondFactor, confirmSecondFactor } from '@evcs/contract/second-factor';
import { useLingui } from '@lingui/react/macro';
import { Button, Stack, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ShownOnce } from './shown-once.tsx';

interface CodeFormProps<Answer> {
  description?: string;
  submitLabel: string;
  send: (code: string) => Promise<Answer>;
  onDone: (answer: Answer) => void;
}

export function CodeForm<Answer>({
  description,
  submitLabel,
  send,
  onDone,
}: CodeFormProps<Answer>) {
  const { t } = useLingui();
  const [code, setCode] = useState('');
  const { mutate, error, isPending } = useMutation({
    mutationFn: send,
    onSuccess: (answer) => onDone(answer),
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (code.trim() && !isPending) mutate(code);
      }}
    >
      <TextInput
        size="md"
        label={t`Code from the app`}
        description={description}
        autoComplete="one-time-code"
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- it is the only field, and appears because it was asked for
        autoFocus
        maxLength={40}
        value={code}
        onChange={(event) => setCode(event.currentTarget.value)}
        error={error?.message}
      />
      <Button type="submit" size="md" mt={12} fullWidth loading={isPending}>
        {submitLabel}
      </Button>
    </form>
  );
}

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const { t } = useLingui();
  return (
    <ShownOnce label={t`Recovery codes`} secret={codes.join('\n')} onDone={onDone}>
      {t`If you lose your phone, each of these signs you in once. Keep them somewhere safe: they are not shown again.`}
    </ShownOnce>
  );
}

/** From a new secret to the recovery codes. */
export function Enrolment({
  offer: { image, secret },
  onDone,
}: {
  offer: OutputOf<typeof beginSecondFactor>;
  onDone: () => void;
}) {
  const { t } = useLingui();
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  return (
    <Stack gap={10}>
      <Text size="sm">{t`Scan this with any authenticator app (TOTP), or type the key into it. Then enter the six digits that it shows.`}</Text>
      <img src={image} alt={t`QR code`} width={168} height={168} style={{ alignSelf: 'center' }} />
      <Text component="code" ff="monospace" size="sm" ta="center">
        {secret.replaceAll(/.{4}(?!$)/g, '$& ')}
      </Text>
      <CodeForm
        submitLabel={t`Switch it on`}
        send={(code) => call(confirmSecondFactor, { code })}
        onDone={({ recoveryCodes }) => setCodes(recoveryCodes)}
      />
    </Stack>
  );
}
