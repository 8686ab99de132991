import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';

/** A page's one open dialog. Closing it reloads, so that a change refused as stale can be tried again. */
export function useDialog() {
  const client = useQueryClient();
  const [dialog, open] = useState<ReactNode>();
  function onClose() {
    open(undefined);
    void client.invalidateQueries({}, { cancelRefetch: false });
  }
  return { dialog, open, onClose };
}
