import { labels } from '@evcs/contract/labels';
import { changesPerPage, getLogEntry, type LogEntry, logLabels } from '@evcs/contract/system-log';
import { Dialog, FieldGrid, LoadingState, QueryFailure, useCheckedQuery } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { ChangedRecord } from './changed-record.tsx';
import { Origin } from './origin.tsx';

export function EntryDialog({ entry, onClose }: { entry: LogEntry; onClose: () => void }) {
  const { t } = useLingui();
  const [page, setPage] = useState(1);
  const { data, error, retry } = useCheckedQuery(getLogEntry, { id: entry.id, page });
  const count = data?.changeCount ?? 0;
  const first = (page - 1) * changesPerPage + 1;
  const last = Math.min(page * changesPerPage, count);

  const pager = count > changesPerPage && (
    <>
      <Text c="dimmed" mr="auto" my="auto">{t`Records ${first} to ${last} of ${count}`}</Text>
      <Button variant="default" disabled={page === 1} onClick={() => setPage(page - 1)}>
        {t`Previous page`}
      </Button>
      <Button variant="default" disabled={last === count} onClick={() => setPage(page + 1)}>
        {t`Next page`}
      </Button>
    </>
  );

  return (
    <Dialog title={entry.action} width={760} footer={pager} onClose={onClose}>
      {/* It takes the focus, so that the keyboard can scroll a long entry. */}
      <Stack key={page} gap={20} pb={8} tabIndex={0}>
        <FieldGrid
          record={entry}
          fields={(column) => [
            column.text('username', logLabels.account),
            column.text('subject', logLabels.record),
            column.time('time', labels.time),
            column.custom('audience', logLabels.madeFrom, () => <Origin {...entry} />),
            column.text('address', logLabels.ipAddress),
          ]}
        />
        {error ? <QueryFailure error={error} onRetry={retry} /> : !data && <LoadingState />}
        {data?.changes.map((change) => (
          <ChangedRecord key={change.id} change={change} />
        ))}
        {data?.changeCount === 0 && (
          <Text c="dimmed">
            {entry.succeeded
              ? t`No record was changed.`
              : t`This was refused, and changed nothing.`}
          </Text>
        )}
      </Stack>
    </Dialog>
  );
}
