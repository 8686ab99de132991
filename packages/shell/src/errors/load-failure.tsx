import { FailedState } from '@evcs/ui/states';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';

/** An upgrade removes the previous release's files, so a window that was left open must reload. */
export function LoadFailure() {
  const { t } = useLingui();
  return (
    <FailedState
      title={t`This page could not be loaded`}
      description={t`A new version may have been released, or the network is down. Reloading usually helps.`}
      action={<Button onClick={() => location.reload()}>{t`Reload`}</Button>}
    />
  );
}
