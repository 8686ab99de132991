import { type ReactNode, useState } from 'react';

/** A page's one open dialog. */
export function useDialog() {
  const [dialog, setDialog] = useState<ReactNode>();
  return { dialog, show: setDialog, onClose: () => setDialog(undefined) };
}
