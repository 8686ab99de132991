import { useDialog } from '@evcs/ui';
import { useQueryClient } from '@tanstack/react-query';

/** Closing it reloads, so that a change refused as stale can be tried again. */
export function useReloadingDialog() {
  const client = useQueryClient();
  const { onClose: close, ...opened } = useDialog();
  function onClose() {
    close();
    void client.invalidateQueries({}, { cancelRefetch: false });
  }
  return { ...opened, onClose };
}
