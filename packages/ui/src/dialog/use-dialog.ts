import { type ReactNode, useState } from 'react';

/** A page's one open dialog. Render `dialog`, and give `onClose` to whatever is opened. */
export function useDialog() {
  const [dialog, open] = useState<ReactNode>();
  return { dialog, open, onClose: () => open(undefined) };
}
