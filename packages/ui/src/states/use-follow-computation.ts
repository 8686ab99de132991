import { queryFor } from '@evcs/api-client';
import type { Endpoint } from '@evcs/contract/endpoint';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import type * as z from 'zod';

/** Reads a record each second while a job computes it. The job's end outdates everything else on the page too. */
export function useFollowComputation(
  endpoint: Endpoint<z.ZodObject, z.ZodType<{ progress: number | null }>>,
  id: string,
): void {
  const client = useQueryClient();
  const { data } = useQuery({
    ...queryFor(endpoint, { id }),
    enabled: id !== '',
    refetchInterval: ({ state }) => (state.data && state.data.progress !== null ? 1000 : false),
  });
  const isWorking = data !== undefined && data.progress !== null;
  useEffect(
    () => (isWorking ? () => void client.invalidateQueries() : undefined),
    [isWorking, client],
  );
}
