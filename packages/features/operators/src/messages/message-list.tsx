import { useAccess } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import { listMessages, type Message, messageLabels } from '@evcs/contract/messages';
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

/** The operator filter, which only staff get. An operator sees only its own messages. */
function useOperatorFilter() {
  const { can } = useAccess();
  return filter
    .where()
    .filter(({ keys }) => can('operator:read') && keys.includes('operatorId'))
    .map((found) => ({ ...found, keys: ['operatorId' as const] }));
}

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
          filter.select('result', labels.result, results),
          { ...filter.select('interface', messageLabels.interface, interfaces), width: 170 },
          filter.dayRange(labels.time),
          { ...filter.select('direction', labels.direction, directions), width: 180 },
        ]}
        columns={(column) => [
          column.time('time', labels.time),
          column.custom('interface', messageLabels.interface, (message) => (
            <Anchor component="button" type="button" inherit onClick={() => setOpened(message)}>
              {labelOf(message.interface)}
            </Anchor>
          )),
          column.custom('result', labels.result, (message) => <ResultBadge {...message} />),
          column.custom('operator', labels.operator, (message) => <Sender {...message} />, {
            maxWidth: 200,
          }),
          column.custom('direction', labels.direction, ({ direction }) =>
            text(messageDirectionLabels[direction]),
          ),
          column.id('orderNo', labels.orderNumber),
          column.id('connectorId', labels.connectorId),
          column.text('cause', labels.cause, { maxWidth: 220 }),
          column.number('durationMs', labels.timeTaken, { unit: 'ms' }),
          column.custom('ret', 'Ret', ({ ret }) => ret, { align: 'right', hidden: true }),
          column.text('address', messageLabels.peerAddress, { hidden: true, maxWidth: 240 }),
        ]}
        emptyHint={t`Calls between operators and the platform appear here. Routine statuses and progress are kept for two hours. An account limited to regions sees none.`}
      />
      {opened && <MessageDialog message={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
