import {
  type FileImport,
  importKinds,
  importLabels,
  importStates,
  listImports,
} from '@evcs/contract/imports';
import { labels } from '@evcs/contract/labels';
import { optionsOf } from '@evcs/domain/text';
import { filter, RelatedList, useReloading, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import { useState } from 'react';
import { StateBadge } from './state-badge.tsx';
import { WithdrawDialog } from './withdraw-dialog.tsx';

export function ImportHistory({ onOpen }: { onOpen: (id: string) => void }) {
  const { t } = useLingui();
  useReloading([listImports], 5);
  const text = useText();
  const [withdrawing, setWithdrawing] = useState<FileImport>();
  return (
    <>
      <RelatedList
        endpoint={listImports}
        title={t`Import history`}
        emptyHint={t`Files that are sent here, or imported with evcs import, are listed here.`}
        filters={[
          filter.search(t`File or sender`),
          filter.select('kind', t`Kind`, optionsOf(importKinds)),
          filter.select('state', labels.status, optionsOf(importStates)),
        ]}
        columns={(column) => [
          column.custom(
            'fileName',
            importLabels.file,
            ({ id, fileName }) => (
              <Anchor
                component="button"
                inherit
                truncate
                maw="100%"
                title={fileName}
                onClick={() => onOpen(id)}
              >
                {fileName}
              </Anchor>
            ),
            { maxWidth: 240 },
          ),
          column.custom('kind', t`Kind`, ({ kind }) => text(importKinds[kind])),
          column.operator(),
          column.custom('state', labels.status, ({ state }) => <StateBadge state={state} />),
          column.number('created', importLabels.created),
          column.number('updated', importLabels.changed),
          column.number('unchanged', importLabels.unchanged),
          column.number('rejected', importLabels.refused),
          column.number('withdrawn', t`Withdrawn`, { hidden: true }),
          column.custom('sentBy', importLabels.sentBy, ({ sentBy, fromCommandLine }) =>
            fromCommandLine ? t`${sentBy} (command line)` : sentBy,
          ),
          column.time('createdAt', importLabels.sentAt),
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
    </>
  );
}
