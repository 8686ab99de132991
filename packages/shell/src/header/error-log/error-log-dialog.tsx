import { Dialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Button, Group, Portal, Text } from '@mantine/core';
import { clearErrorLog, useErrorLog } from '../../errors/error-log.ts';
import { searchEngines } from '../constants.ts';
import classes from './error-log.module.css';

export function ErrorLogDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const entries = useErrorLog((log) => log.entries);

  function clear() {
    onClose();
    clearErrorLog();
  }

  const footer = (
    <>
      <Button variant="default" onClick={onClose} data-autofocus>{t`Close`}</Button>
      <Button onClick={clear}>{t`Clear the log`}</Button>
    </>
  );
  const items = entries.map(({ err, url }, index) => (
    <li key={index}>
      <Text fw={600} c="var(--evcs-danger)">
        {err.message}
      </Text>
      <Text fz="xs" c="dimmed">{t`Route: ${url}`}</Text>
      {err.stack && (
        <details>
          <summary>{t`Stack`}</summary>
          <pre>{err.stack}</pre>
        </details>
      )}
      <Group gap={12} fz="xs">
        {t`Look it up`}
        {Object.values(searchEngines).map((engine) => (
          <Anchor
            key={engine.url}
            href={engine.url + encodeURIComponent(err.message.toWellFormed())}
            target="_blank"
            rel="noreferrer"
            inherit
          >
            {text(engine.name)}
          </Anchor>
        ))}
      </Group>
    </li>
  ));

  return (
    <Portal>
      <Dialog title={t`Error log`} width={760} footer={footer} onClose={onClose}>
        <ul className={classes.errors}>{items.toReversed()}</ul>
      </Dialog>
    </Portal>
  );
}
