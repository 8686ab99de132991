import { toast } from '@evcs/ui/toast';
import { t } from '@lingui/core/macro';
import { CatchBoundary } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';

/** A tool that fails to load, as after a release, must not take the open pages down with it. */
export const LazyBoundary = ({ onFail, children }: { onFail: () => void; children: ReactNode }) => (
  <CatchBoundary
    getResetKey={() => 0}
    errorComponent={() => null}
    onCatch={() => {
      toast('danger', t`This tool could not be opened. Reloading the page usually helps.`);
      onFail();
    }}
  >
    <Suspense>{children}</Suspense>
  </CatchBoundary>
);
