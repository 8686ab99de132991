import { labels } from '@evcs/contract/labels';
import {
  listLogEntries,
  type LogEntry,
  logKinds,
  logLabels,
  logResults,
} from '@evcs/contract/system-log';
import { optionsOf } from '@evcs/domain/text';
import { filter, ListPage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import { useState } from 'react';
import { EntryDialog } from './entry-dialog.tsx';
import { Origin } from './origin.tsx';
import { ResultBadge } from './result-badge.tsx';
import { keyLabels } from '@evcs/contract/api-keys';

/** A second search box, whose text is a whole username. */
function accountFilter(label: string) {
  const { render } = filter.search(label);
  const renderAsUsername: typeof render = ({ query, onChange }) =>
    render({
      label,
      query: { q: query.username ?? '' },
      onChange: ({ q }) => onChange({ username: q }),
    });
  return { keys: ['username' as const], label, width: 150, render: renderAsUsername };
}

export function SystemLog() {
  const { t } = useLingui();
  const text = useText();
  const [opened, setOpened] = useState<LogEntry>();
  return (
    <>
      <ListPage
        endpoint={listLogEntries}
        title={t`System log`}
        filters={[
          filter.search(t`Event, record or address`),
          accountFilter(text(logLabels.account)),
          filter.dayRange(labels.time),
          filter.select('kind', t`Kind of entry`, optionsOf(logKinds)),
          filter.select('result', labels.result, optionsOf(logResults)),
        ]}
        columns={(column) => [
          column.time('time', labels.time),
          column.custom(
            'username',
            logLabels.account,
            ({ username, apiKey }) =>
              apiKey ? `${username} · ${text(keyLabels.key)} ${apiKey}` : username,
            { maxWidth: 220 },
          ),
          column.custom('kind', t`Kind of entry`, ({ kind }) => text(logKinds[kind])),
          column.custom('action', logLabels.event, (entry) =>
            entry.kind === 'change' ? (
              <Anchor component="button" type="button" inherit onClick={() => setOpened(entry)}>
                {entry.action}
              </Anchor>
            ) : (
              entry.action
            ),
          ),
          column.text('subject', logLabels.record, { maxWidth: 240 }),
          column.custom('succeeded', labels.result, (entry) => <ResultBadge {...entry} />),
          column.text('detail', logLabels.detail, { maxWidth: 240 }),
          column.custom('audience', logLabels.madeFrom, (entry) => <Origin {...entry} />),
          column.text('address', logLabels.ipAddress),
        ]}
        emptyHint={t`Every sign-in, and every change that a person makes, is recorded here.`}
      />
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
