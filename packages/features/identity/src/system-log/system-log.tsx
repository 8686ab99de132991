import { listLogEntries, type LogEntry } from '@evcs/contract/system-log';
import { filter, ListPage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import { useState } from 'react';
import { accountFilter } from './account-filter.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import { Origin } from './origin.tsx';
import { ResultBadge, resultOptions } from './result-badge.tsx';

const kindLabels = {
  'sign-in': { zh: '登录', en: 'Sign-in' },
  change: { zh: '操作', en: 'Change' },
};
const kindOptions = Object.entries(kindLabels).map(([value, label]) => ({ value, label }));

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
          accountFilter(t`Account`),
          filter.dayRange(t`Time`),
          filter.select('kind', t`Kind of entry`, kindOptions),
          filter.select('result', t`Result`, resultOptions),
        ]}
        columns={(column) => [
          column.time('time', t`Time`),
          column.text('username', t`Account`, { maxWidth: 180 }),
          column.custom('kind', t`Kind of entry`, ({ kind }) => text(kindLabels[kind])),
          column.custom('action', t`Event`, (entry) =>
            entry.kind === 'change' ? (
              <Anchor component="button" type="button" inherit onClick={() => setOpened(entry)}>
                {entry.action}
              </Anchor>
            ) : (
              entry.action
            ),
          ),
          column.text('subject', t`Record`, { maxWidth: 240 }),
          column.custom('succeeded', t`Result`, (entry) => <ResultBadge {...entry} />),
          column.custom('audience', t`Made from`, (entry) => <Origin {...entry} />),
          column.text('address', t`IP address`),
        ]}
        emptyHint={t`Every sign-in, and every change that a person makes, is recorded here.`}
      />
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
