import { call } from '@evcs/api-client';
import type { ChecklistStep } from '@evcs/contract/links';
import { type LinkStep, testLink } from '@evcs/contract/pulls';
import { Card, formatNumber, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { DialectNotice } from '../links/dialect-notice.tsx';
import classes from './pulls.module.css';

const tones = { passed: 'success', failed: 'danger', skipped: 'neutral' } as const;

export interface LinkTestProps {
  operatorId: string;
  /** The link's checklist, which names the interfaces as its dialect does. */
  calls: ChecklistStep[];
}

export function LinkTest({ operatorId, calls }: LinkTestProps) {
  const { t } = useLingui();
  const text = useText();
  const client = useQueryClient();
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => call(testLink, { id: operatorId }),
    // The calls have been logged, and may have ticked the checklist.
    onSuccess: () => void client.invalidateQueries(),
  });
  const nameOf = (key: ChecklistStep['key']) =>
    calls.find((each) => each.key === key)?.interface ?? '';
  const signs = data?.flatMap(({ otherDialect }) => otherDialect ?? []) ?? [];
  const [sign] = signs;
  const evidence = signs
    .filter(({ value }) => value === sign?.value)
    .map((each) => each.evidence)
    .join(', ');
  const steps: [step: LinkStep['step'], title: string, purpose: string][] = [
    ['address', t`Check the address`, t`The URL is approved, and its host may be called.`],
    ['token', t`Get a token`, 'query_token'],
    ['stations', t`Read a page of stations`, nameOf('stations')],
    ['status', t`Read their status`, nameOf('statuses')],
  ];
  const results = { passed: t`Step passed`, failed: t`Step failed`, skipped: t`Not tried` };

  return (
    <Card
      title={t`Link test`}
      note={t`Calls the operator, and stores none of its data`}
      actions={
        <Button variant="default" size="xs" loading={isPending} onClick={() => mutate()}>
          {t`Test link`}
        </Button>
      }
    >
      {error && (
        <Alert color="red" mb={12}>
          {error.message}
        </Alert>
      )}
      <Stack gap={16}>
        <ol className={classes.steps} aria-live="polite" aria-busy={isPending}>
          {steps.map(([step, title, purpose]) => {
            const found = data?.find((each) => each.step === step);
            const fields = found?.unreadFields.join(', ');
            return (
              <li key={step} data-result={found?.result}>
                <Group gap={8}>
                  <Text fw={500}>{title}</Text>
                  {found && (
                    <StatusBadge tone={tones[found.result]}>{results[found.result]}</StatusBadge>
                  )}
                  {typeof found?.durationMs === 'number' && (
                    <Text size="xs" c="dimmed">
                      {formatNumber(found.durationMs)} ms
                    </Text>
                  )}
                </Group>
                <Text c={found?.result === 'failed' ? undefined : 'dimmed'}>
                  {found?.detail ? text(found.detail) : purpose}
                </Text>
                {fields && <Text size="xs" c="dimmed">{t`Sent and not read: ${fields}`}</Text>}
              </li>
            );
          })}
        </ol>
        {sign && (
          <DialectNotice operatorId={operatorId} dialect={sign.value} title={text(sign.title)}>
            <Text>{t`The operator answered with ${evidence}, as in that dialect.`}</Text>
          </DialectNotice>
        )}
      </Stack>
    </Card>
  );
}
