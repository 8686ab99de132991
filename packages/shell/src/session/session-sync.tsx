import { configureClient, queryFor } from '@evcs/api-client';
import type { getAccessStamp } from '@evcs/contract/session';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { queryClient, useConsole } from '../console-store.ts';
import { accessPollMs } from '../constants.ts';
import { useSettings } from '../settings/settings-store.ts';
import { handleForbidden, reloadSession } from './reload-session.ts';
import { useSession } from './session-store.ts';
import { useIdleLimit } from './idle-limit.ts';

const stampQuery = queryFor<typeof getAccessStamp>(
  { method: 'GET', path: '/comm/user/accessStamp' },
  {},
);

/**
 * Keeps the session true to the server. It polls, because a stream for each window would use up the
 * six connections that a browser allows itself to one HTTP/1.1 server.
 */
export function SessionSync() {
  const extensions = useConsole(({ config }) => config.extensions);
  useIdleLimit(useSession(({ session }) => session?.account.idleMinutes));
  const loadedStamp = useSession(({ session }) => session?.account.accessStamp);
  const { data: stamp, dataUpdatedAt } = useQuery({
    ...stampQuery,
    enabled: extensions && loadedStamp !== undefined,
    initialData: loadedStamp,
    refetchInterval: accessPollMs,
    refetchOnWindowFocus: 'always',
  });

  // This effect runs after every poll, so that a failed reload is tried again.
  useEffect(() => {
    if (stamp !== useSession.getState().session?.account.accessStamp) void reloadSession();
  }, [stamp, dataUpdatedAt]);

  useEffect(() => {
    configureClient({ onForbidden: () => void handleForbidden() });
    const stops = [
      // The name of the account's scope comes in the language of the request.
      useSettings.subscribe((settings, before) => {
        if (settings.language !== before.language) void reloadSession();
      }),
      // A command may have changed the account's own picture or permissions.
      queryClient.getMutationCache().subscribe((event) => {
        if (event.type === 'updated' && event.action.type === 'success') void reloadSession();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);

  return null;
}
