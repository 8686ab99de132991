import { useAccess } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import { getMessage, type Message, messageLabels, replayMessage } from '@evcs/contract/messages';
import { messageDirectionLabels, messageResultProfiles } from '@evcs/domain/messages';
import {
  Dialog,
  FieldGrid,
  LinkButton,
  LoadingState,
  QueryFailure,
  useCheckedQuery,
  useCommand,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Stack, Text } from '@mantine/core';
import { FindingList } from './finding-list.tsx';
import { ResultBadge, Sender, useInterfaceLabel } from './message-parts.tsx';
import classes from './messages.module.css';
import { Payload } from './payload.tsx';

/**
 * Links to the message's order and, for a refusal, to the link's page, where the cause can be
 * fixed.
 */
function RelatedLinks({ message: { operatorId, orderNo, result } }: { message: Message }) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  if (!operatorId) return null;
  const isFault = result === 'refused' || result === 'failed';
  const order = orderNo && result !== 'tested' ? linkTo('orderList', { q: orderNo }) : undefined;
  const link = isFault ? (linkTo('link', { id: operatorId }) ?? linkTo('ownLink')) : undefined;
  return (
    (order ?? link) && (
      <Group gap={8}>
        <LinkButton href={order}>{t`Find the order`}</LinkButton>
        <LinkButton href={link}>{t`Check the link and its keys`}</LinkButton>
      </Group>
    )
  );
}

export function MessageDialog({ message, onClose }: { message: Message; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const labelOf = useInterfaceLabel();
  const { can } = useAccess();
  const { id, cause, verified, result } = message;
  const { data, error, retry } = useCheckedQuery(getMessage, { id });
  const replay = useCommand(replayMessage, {
    success: (replayed) => {
      const outcome = text(messageResultProfiles[replayed.result].label);
      return t`Replayed: ${outcome}. It is a new entry in the log.`;
    },
    onDone: onClose,
  });

  const footer = message.replayable && can('message:replay') && (
    <>
      <Text c="dimmed" mr="auto" my="auto">
        {t`Once the cause is mended, it can be handled as if it had just arrived.`}
      </Text>
      <Button flex="none" loading={replay.isPending} onClick={() => replay.run({ id })}>
        {t`Replay`}
      </Button>
    </>
  );

  return (
    <Dialog title={labelOf(message.interface)} width={820} footer={footer} onClose={onClose}>
      <Stack gap={20} pb={8} tabIndex={0}>
        {cause && (
          <div className={classes.cause} data-tone={messageResultProfiles[result].tone}>
            {cause}
          </div>
        )}
        <FieldGrid
          record={message}
          fields={(column) => [
            column.time('time', labels.time),
            column.custom('operator', labels.operator, () => <Sender {...message} />),
            column.custom('result', labels.result, () => <ResultBadge {...message} />),
            column.custom('direction', labels.direction, ({ direction }) =>
              text(messageDirectionLabels[direction]),
            ),
            column.text('interface', messageLabels.interface),
            column.custom('ret', 'Ret', ({ ret }) => ret),
            column.id('orderNo', labels.orderNumber),
            column.id('connectorId', labels.connectorId),
            column.number('durationMs', labels.timeTaken, { unit: 'ms' }),
            column.text('address', messageLabels.peerAddress),
            ...(message.replayTime ? [column.time('replayTime', t`Replayed at`)] : []),
          ]}
        />
        <RelatedLinks message={message} />
        {!verified && (
          <Text c="dimmed">
            {t`Its signature did not pass, so anyone may have sent it. Its content is not kept, and it counts against no operator.`}
          </Text>
        )}
        {error ? <QueryFailure error={error} onRetry={retry} /> : !data && <LoadingState />}
        {data && data.findings.length > 0 && (
          <section>
            <h3 className={classes.heading}>{t`Data quality`}</h3>
            <FindingList findings={data.findings} />
          </section>
        )}
        {data?.payloads === null && verified && (
          <Text c="dimmed">{t`Your account may not view payloads.`}</Text>
        )}
        {data?.payloads?.request && (
          <Payload title={t`Request (decrypted and masked)`} text={data.payloads.request} />
        )}
        {data?.payloads?.reply && (
          <Payload title={t`Reply (decrypted and masked)`} text={data.payloads.reply} />
        )}
      </Stack>
    </Dialog>
  );
}
