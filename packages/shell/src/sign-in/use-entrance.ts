import { queryFor } from '@evcs/api-client';
import type { getEntrance } from '@evcs/contract/site';
import { useQuery } from '@tanstack/react-query';
import { useConsole } from '../console-store.ts';

export const entranceQuery = queryFor<typeof getEntrance>({ method: 'GET', path: '/entrance' }, {});

/** Fetches the other ways to sign in or register. With `extensions` off, the query never runs. */
export function useEntrance() {
  const enabled = useConsole(({ config }) => config.extensions);
  return useQuery({ ...entranceQuery, enabled });
}
