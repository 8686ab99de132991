import { useLingui } from '@lingui/react/macro';
import { LoadingOverlay } from '@mantine/core';
import { create } from 'zustand';

const useCallOverlay = create(() => false);

export const showCallOverlay = (active: boolean) => useCallOverlay.setState(active);

/** Covers the window during a call to one of the configured `loadingUrls`. */
export function CallOverlay() {
  const { t } = useLingui();
  return (
    <LoadingOverlay visible={useCallOverlay()} pos="fixed" role="status" aria-label={t`Loading…`} />
  );
}
