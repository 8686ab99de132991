import { listMessages, type Message } from '@evcs/contract/messages';
import {
  interfaceLabels,
  messageDirectionLabels,
  messageDirections,
  messageResultProfiles,
  messageResults,
} from '@evcs/domain/messages';
import { filter, ListPage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import { useState } from 'react';
import { MessageDialog } from './message-dialog.tsx';
import { ResultBadge, Sender, useInterfaceLabel } from './message-parts.tsx';
import { useOperatorFilter } from './use-operator-filter.ts';

const results = [
  ...messageResults.map((value) => ({ value, ...messageResultProfiles[value] })),
  { value: 'heldOrConflict', label: { zh: '挂起或冲突', en: 'Held or conflicting' } },
];
const interfaces = [...interfaceLabels].map(([value, label]) => ({ value, label }));
const directions = messageDirections.map((value) => ({
  value,
  label: messageDirectionLabels[value],
}));

export function MessageList() {
  const { t } = useLingui();
  const text = useText();
  const labelOf = useInterfaceLabel();
  const operatorFilter = useOperatorFilter();
  const [opened, setOpened] = useState<Message>();
  return (
    <>
      <ListPage
        endpoint={listMessages}
        title={t`Message log`}
        filters={[
          { ...filter.search(t`Whole order number or connector id`), width: 280 },
          ...operatorFilter,
          filter.select('result', t`Result`, results),
          { ...filter.select('interface', t`Interface`, interfaces), width: 170 },
          filter.dayRange(t`Time`),
          { ...filter.select('direction', t`Direction`, directions), width: 180 },
        ]}
        columns={(column) => [
          column.time('time', t`Time`),
          column.custom('interface', t`Interface`, (message) => (
            <Anchor component="button" type="button" inherit onClick={() => setOpened(message)}>
              {labelOf(message.interface)}
            </Anchor>
          )),
          column.custom('result', t`Result`, (message) => <ResultBadge {...message} />),
          column.custom('operator', t`Operator`, (message) => <Sender {...message} />, {
            maxWidth: 200,
          }),
          column.custom('direction', t`Direction`, ({ direction }) =>
            text(messageDirectionLabels[direction]),
          ),
          column.id('orderNo', t`Order number`),
          column.id('connectorId', t`Connector id`),
          column.text('cause', t`Cause`, { maxWidth: 220 }),
          column.number('durationMs', t`Time taken`, { unit: 'ms' }),
          column.custom('ret', 'Ret', ({ ret }) => ret, { align: 'right', hidden: true }),
          column.text('address', t`Peer's address`, { hidden: true, maxWidth: 240 }),
        ]}
        emptyHint={t`Calls between operators and the platform appear here. Routine statuses and progress are kept for two hours. An account limited to regions sees none.`}
      />
      {opened && <MessageDialog message={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
