import { lazy, type ReactNode } from 'react';
import { useSession } from '../session/session-store.ts';

const FinishSignIn = lazy(async () => ({
  default: (await import('./steps/finish-sign-in.tsx')).FinishSignIn,
}));

/** Shows the remaining steps of a sign-in in place of its children, while there are any. */
export function OrUnfinished({ children }: { children: ReactNode }) {
  const unfinished = useSession((state) => state.unfinished);
  return unfinished ? <FinishSignIn {...unfinished} /> : children;
}
