import { queryFor } from '@evcs/api-client';
import type { getEntrance } from '@evcs/contract/site';
import { useQuery } from '@tanstack/react-query';
import { useConsole } from '../console-store.ts';

export const entranceQuery = queryFor<typeof getEntrance>({ method: 'GET', path: '/entrance' }, {});

/** The ways in beside a password. Without `extensions` it never has an answer. */
export function useEntrance() {
  const enabled = useConsole(({ config }) => config.extensions);
  return useQuery({ ...entranceQuery, enabled });
}
