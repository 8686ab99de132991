import '@mantine/core/styles/Stepper.css';
import { queryFor } from '@evcs/api-client';
import type { ImportQuestion } from '@evcs/contract/import-account';
import {
  cancelImport,
  getImport,
  type ImportDetail,
  importKinds,
  type ImportState,
  importStates,
  isBusy,
  listImports,
} from '@evcs/contract/imports';
import {
  Card,
  CardStack,
  formatNumber,
  formatTime,
  LoadingState,
  Notice,
  QueryFailure,
  useCommand,
  useText,
  WorkProgress,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Stack, Stepper } from '@mantine/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { MappingStep } from './mapping-step.tsx';
import { Outcome } from './outcome.tsx';
import { StateBadge } from './state-badge.tsx';

const stepOf: Partial<Record<ImportState, number>> = {
  uploading: 0,
  reading: 0,
  mapping: 1,
  checking: 2,
  checked: 2,
  storing: 3,
  stopped: 3,
  done: 4,
};

export function ImportSteps({ id, onLeave }: { id: string; onLeave: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const client = useQueryClient();
  const query = useQuery({
    ...queryFor(getImport, { id }),
    staleTime: 0,
    refetchInterval: ({ state: { data } }) => data !== undefined && isBusy(data.state) && 700,
  });
  const [isRemapping, setRemapping] = useState(false);
  const [seen, setSeen] = useState<ImportQuestion[]>([]);
  const record = query.data;
  const stored = record?.state;
  // Every list and figure that is cached may be out of date once a job has ended.
  useEffect(() => {
    if (!stored || isBusy(stored)) return;
    const hasWritten = stored !== 'mapping' && stored !== 'checked';
    void client.invalidateQueries({
      queryKey: hasWritten ? [] : [listImports.path],
      refetchType: 'none',
    });
  }, [client, stored]);

  const back = <Button variant="default" onClick={onLeave}>{t`Back to imports`}</Button>;
  if (!record) {
    return (
      <Card title={t`Import a file`} actions={back}>
        {query.error ? (
          <QueryFailure error={query.error} onRetry={() => void query.refetch()} />
        ) : (
          <LoadingState />
        )}
      </Card>
    );
  }
  const state = isRemapping && record.state === 'checked' ? 'mapping' : record.state;
  const step = stepOf[state];
  const note = [
    text(importKinds[record.kind]),
    record.operatorName,
    record.sentBy,
    formatTime(record.createdAt),
  ];

  return (
    <CardStack>
      <Card
        title={record.fileName}
        note={note.join(' · ')}
        actions={
          <Group gap="sm">
            <StateBadge state={state} />
            {back}
          </Group>
        }
      >
        <Stack gap="sm">
          {step !== undefined && (
            <Stepper active={step} size="sm" iconSize={28} maw={880}>
              {[t`Send the file`, t`Confirm the columns`, t`Check the rows`, t`Import`].map(
                (label) => (
                  <Stepper.Step key={label} label={label} />
                ),
              )}
            </Stepper>
          )}
          {record.failure && <Notice tone="danger">{record.failure}</Notice>}
          {isBusy(state) ? <JobProgress record={record} /> : <Standing record={record} />}
        </Stack>
      </Card>
      {state === 'mapping' && record.hasFile && (
        <MappingStep
          record={record}
          seen={seen}
          onSeen={setSeen}
          onStarted={() => setRemapping(false)}
        />
      )}
      {state !== 'mapping' && !isBusy(state) && (
        <Outcome record={record} onRemap={() => setRemapping(true)} />
      )}
    </CardStack>
  );
}

function JobProgress({ record: { id, state, progress } }: { record: ImportDetail }) {
  const { t } = useLingui();
  const text = useText();
  const stop = useCommand(cancelImport, { success: t`Stopped` });
  const done = formatNumber(progress?.done ?? 0);
  const total = progress?.total && formatNumber(progress.total);
  const count = total ? `${done} / ${total}` : t`${done} rows read`;
  const isRowWork = state === 'checking' || state === 'storing';
  return (
    <WorkProgress
      label={[text(importStates[state]), isRowWork && progress && count]
        .filter(Boolean)
        .join(' · ')}
      share={progress?.total ? progress.done / progress.total : undefined}
      note={t`You may leave this page: the work goes on.`}
      onCancel={isRowWork ? () => stop.run({ id }) : undefined}
    />
  );
}

function Standing({ record }: { record: ImportDetail }) {
  const { t } = useLingui();
  const { state, hasFile, withdrawnBy, withdrawalReason } = record;
  const withdrawn = formatNumber(record.withdrawn);
  if (state === 'uploading')
    return <Notice tone="warning">{t`The file has not arrived in full. Send it again.`}</Notice>;
  if (state === 'stopped') {
    return (
      <Notice tone="warning">{t`What was stored so far stays. Resuming, or importing the same file again, completes it without doubling anything.`}</Notice>
    );
  }
  if (state === 'withdrawn') {
    return (
      <Notice tone="neutral">{t`${withdrawnBy} withdrew ${withdrawn} orders: ${withdrawalReason}`}</Notice>
    );
  }
  if (!hasFile && (state === 'mapping' || state === 'checked')) {
    return (
      <Notice tone="neutral">{t`Only the account that sent this file can go on with it.`}</Notice>
    );
  }
  return null;
}
