import { LoadingState } from '@evcs/ui/states';
import { useTimeout } from '@mantine/hooks';
import { useState } from 'react';
import { chunkTimeoutMs } from '../constants.ts';
import { logError } from '../errors/error-log.ts';
import { LoadFailure } from '../errors/load-failure.tsx';

/**
 * Shows a spinner while a page's code loads, and an error after a time-out, because browsers have
 * none.
 */
export function PageLoading() {
  const [timedOut, setTimedOut] = useState(false);
  const giveUp = () => {
    logError(`A page did not load within ${chunkTimeoutMs} ms.`);
    setTimedOut(true);
  };
  useTimeout(giveUp, chunkTimeoutMs, { autoInvoke: true });
  return timedOut ? <LoadFailure /> : <LoadingState />;
}
