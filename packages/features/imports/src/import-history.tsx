import { type FileImport, importKinds, importStates, listImports } from '@evcs/contract/imports';
import type { Text } from '@evcs/domain/text';
import { Card, filter, RelatedList, useText, useReloading } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import { useState } from 'react';
import { StateBadge } from './state-badge.tsx';
import { WithdrawDialog } from './withdraw-dialog.tsx';

const optionsOf = (labels: Record<string, Text>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function ImportHistory({ onOpen }: { onOpen: (id: string) => void }) {
  const { t } = useLingui();
  useReloading([listImports], 5);
  const say = useText();
  const [withdrawing, setWithdrawing] = useState<FileImport>();
  return (
    <Card title={t`Import history`} flush>
      <RelatedList
        endpoint={listImports}
        title={t`Import history`}
        emptyHint={t`Files that are sent here, or imported with evcs import, are listed here.`}
        filters={[
          filter.search(t`File or sender`),
          filter.select('kind', t`Kind`, optionsOf(importKinds)),
          filter.select('state', t`Status`, optionsOf(importStates)),
        ]}
        columns={(column) => [
          column.custom(
            'fileName',
            t`File`,
            ({ id, fileName }) => (
              <Anchor component="button" inherit onClick={() => onOpen(id)}>
                {fileName}
              </Anchor>
            ),
            { maxWidth: 240 },
          ),
          column.custom('kind', t`Kind`, ({ kind }) => say(importKinds[kind])),
          column.operator(),
          column.custom('state', t`Status`, ({ state }) => <StateBadge state={state} />),
          column.number('created', t({ message: 'Created', context: 'import' })),
          column.number('updated', t`Changed`),
          column.number('unchanged', t`Unchanged`),
          column.number('rejected', t`Refused`),
          column.number('withdrawn', t`Withdrawn`, { hidden: true }),
          column.custom('sentBy', t`Sent by`, ({ sentBy, fromCommandLine }) =>
            fromCommandLine ? t`${sentBy} (command line)` : sentBy,
          ),
          column.time('createdAt', t`Sent at`),
        ]}
        rowActions={(record) => [
          {
            label: t`Withdraw the orders`,
            permission: 'import:withdraw',
            destructive: true,
            disabled: !record.withdrawable,
            onClick: () => setWithdrawing(record),
          },
        ]}
      />
      {withdrawing && (
        <WithdrawDialog
          record={withdrawing}
          onDone={() => onOpen(withdrawing.id)}
          onClose={() => setWithdrawing(undefined)}
        />
      )}
    </Card>
  );
}
