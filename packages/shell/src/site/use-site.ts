import { queryFor } from '@evcs/api-client';
import type { getSite } from '@evcs/contract/site';
import { audienceProfiles } from '@evcs/domain/audiences';
import { useText } from '@evcs/ui/language';
import { useQuery } from '@tanstack/react-query';
import { useConsole } from '../console-store.ts';
import { demoProgressPollMs } from '../constants.ts';

export const siteQuery = queryFor<typeof getSite>({ method: 'GET', path: '/site' }, {});

/** Returns undefined while loading, and always when `extensions` is off. The shell works without it. */
export function useSite() {
  const enabled = useConsole(({ config }) => config.extensions);
  return useQuery({
    ...siteQuery,
    enabled,
    staleTime: Infinity,
    refetchInterval: ({ state }) => (state.data?.demo?.progress ?? 1) < 1 && demoProgressPollMs,
  }).data;
}

export function useConsoleTitle(): string {
  const text = useText();
  const { audience, config } = useConsole();
  return config.title || text(audienceProfiles[audience].title);
}
