import { type Link, linkLabels } from '@evcs/contract/links';
import { Card, FieldGrid } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { InboundKeyButtons } from './key-buttons.tsx';

export function InboundCard({ link }: { link: Link }) {
  const { t } = useLingui();
  const feedUrl = link.feedUrl ?? `http://${location.hostname}:${link.feedPort}/evcs/v1`;
  return (
    <Card title={t`The operator calls the platform`} actions={<InboundKeyButtons link={link} />}>
      <Text c="dimmed" mb={12}>{t`For pushes. The platform issues these keys.`}</Text>
      <FieldGrid
        record={{ ...link, feedUrl }}
        fields={(column) => [
          column.id('feedUrl', t`Platform's URL`),
          column.id('operatorId', t`OperatorID in these calls`),
          column.time('inboundKeysAt', linkLabels.keysIssued),
          ...(link.oldKeysUntil ? [column.time('oldKeysUntil', t`Old keys work until`)] : []),
        ]}
      />
    </Card>
  );
}
