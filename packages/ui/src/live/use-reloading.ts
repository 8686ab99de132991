import type { Endpoint } from '@evcs/contract/endpoint';
import { minuteMs } from '@evcs/domain/time';
import { useIdle, useInterval } from '@mantine/hooks';
import { useQueryClient } from '@tanstack/react-query';

const idleAfterMs = 15 * minuteMs;

/**
 * Makes these calls again every few seconds while the page is on show. It pauses when nobody is at the
 * keyboard, so that an idle sign-in can end, unless the page is a monitor that is meant to be left open.
 */
export function useReloading(
  calls: readonly Pick<Endpoint, 'path'>[],
  seconds: number,
  { isMonitor = false } = {},
): void {
  const client = useQueryClient();
  const isIdle = useIdle(idleAfterMs, { initialState: false });
  function reload() {
    if (document.hidden || (isIdle && !isMonitor)) return;
    for (const { path } of calls) {
      void client.invalidateQueries({ queryKey: [path] }, { cancelRefetch: false });
    }
  }
  useInterval(reload, seconds * 1000, { autoInvoke: true });
}
