import type { Finding } from '@evcs/contract/messages';
import { StatusBadge } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './messages.module.css';

interface FindingListProps<Item> {
  findings: Item[];
  /** Shown at the right of a finding's title. */
  noteOf?: (finding: Item) => ReactNode;
}

export function FindingList<Item extends Finding>({ findings, noteOf }: FindingListProps<Item>) {
  const { t } = useLingui();
  return (
    <ul className={classes.list}>
      {findings.map((finding, index) => (
        <li key={index}>
          <Group gap={8}>
            <StatusBadge tone={finding.serious ? 'warning' : 'neutral'}>
              {finding.serious
                ? t`Affects data`
                : finding.kind === 'extraField'
                  ? t`Not stored`
                  : t`Form only`}
            </StatusBadge>
            <Text fw={600}>{finding.title}</Text>
            <Text c="dimmed" mr="auto">
              {finding.field}
            </Text>
            {noteOf?.(finding)}
          </Group>
          <code className={classes.example}>{finding.example}</code>
          <Text c="dimmed">{finding.mend}</Text>
        </li>
      ))}
    </ul>
  );
}
