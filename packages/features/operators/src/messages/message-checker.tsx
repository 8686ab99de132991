import { call } from '@evcs/api-client';
import type { InputOf } from '@evcs/contract/endpoint';
import { checkMessage, maxCheckedLength } from '@evcs/contract/messages';
import { interfaceLabels } from '@evcs/domain/messages';
import { ForbiddenState, StatusBadge } from '@evcs/ui';
import { useAccess } from '@evcs/access';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Select, Stack, Text, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { FindingList } from './finding-list.tsx';
import classes from './messages.module.css';
import { Payload } from './payload.tsx';

const envelope = '{"OperatorID":"…","Data":"…","TimeStamp":"…","Seq":"0001","Sig":"…"}';
const inbound = [...interfaceLabels.keys()].filter(
  (name) => name === 'query_token' || !name.startsWith('query_'),
);

/** Explains why a pasted request's signature or cipher fails. It goes inside a card. */
export function MessageChecker({ operatorId }: { operatorId: string }) {
  const { t } = useLingui();
  const { can } = useAccess();
  const [body, setBody] = useState('');
  const [name, setName] = useState<string | null>(null);
  const { mutate, reset, data, error, isPending } = useMutation({
    mutationFn: (input: InputOf<typeof checkMessage>) => call(checkMessage, input),
  });
  if (!can('link:keys')) return <ForbiddenState />;

  const steps = {
    envelope: t`Envelope`,
    signature: t`Signature`,
    cipher: t`Cipher`,
    payload: t`Payload`,
  };
  const isTooLong = body.length > maxCheckedLength;

  return (
    <Stack gap={16}>
      <Textarea
        label={t`The request's body`}
        description={t`Paste it exactly as it is sent to the platform. It is only checked, and changes nothing.`}
        placeholder={envelope}
        rows={5}
        spellCheck={false}
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)', fontSize: 12 } }}
        value={body}
        error={
          isTooLong ? t`At most ${maxCheckedLength} characters can be checked` : error?.message
        }
        onChange={({ currentTarget }) => {
          setBody(currentTarget.value);
          reset();
        }}
      />
      <Group gap={8} align="end">
        <Select
          label={t`Interface, to check its fields too`}
          w={360}
          data={inbound}
          allowDeselect
          value={name}
          onChange={(chosen) => {
            setName(chosen);
            reset();
          }}
        />
        <Button
          variant="default"
          loading={isPending}
          disabled={!body.trim() || isTooLong}
          onClick={() => mutate({ id: operatorId, body, interface: name ?? undefined })}
        >
          {t`Check the message`}
        </Button>
      </Group>
      <div role="status" hidden={!data}>
        <ol className={classes.list}>
          {data?.steps.map(({ step, ok, text }) => (
            <li key={step}>
              <Group gap={12} wrap="nowrap" align="baseline">
                <Text fw={600} w={72} flex="none">
                  {steps[step]}
                </Text>
                <StatusBadge tone={ok ? 'success' : 'danger'}>
                  {ok ? t`Passes` : t`Fails`}
                </StatusBadge>
                <Text>{text}</Text>
              </Group>
            </li>
          ))}
        </ol>
      </div>
      {data && data.findings.length > 0 && (
        <section>
          <h3 className={classes.heading}>{t`Data quality`}</h3>
          <FindingList findings={data.findings} />
        </section>
      )}
      {data?.plaintext && (
        <Payload title={t`Request (decrypted and masked)`} text={data.plaintext} />
      )}
    </Stack>
  );
}
