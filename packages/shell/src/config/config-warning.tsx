import { useLingui } from '@lingui/react/macro';
import { Affix, Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useState } from 'react';
import type { ConfigProblem } from './parse-config.ts';

export function ConfigWarning({ problem }: { problem: ConfigProblem }) {
  const { t } = useLingui();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;

  const names = problem.kind === 'switches' ? problem.names.join(', ') : '';
  const messages = {
    unreachable: t`config.json could not be loaded. The default settings are in use.`,
    damaged: t`config.json is not a valid JSON object. The default settings are in use.`,
    switches: t`These settings in config.json are unknown or have a wrong value, and were ignored: ${names}`,
  };
  return (
    <Affix position={{ bottom: 16, left: 16 }} maw="min(420px, 100vw - 32px)">
      <Alert
        variant="default"
        icon={<IconAlertTriangle color="var(--mantine-color-orange-8)" />}
        title={t`Configuration problem`}
        withCloseButton
        closeButtonLabel={t`Close`}
        onClose={() => setDismissed(true)}
      >
        {messages[problem.kind]}
      </Alert>
    </Affix>
  );
}
