import type { Endpoint, InputOf, OutputOf } from '@evcs/contract/endpoint';
import { QueryClient, queryOptions } from '@tanstack/react-query';
import { ApiError } from './api-error.ts';
import { call, type Named } from './call.ts';

/** The key starts with the path, so `[endpoint.path]` invalidates the answers to every input. */
export function queryFor<Declared extends Endpoint>(
  endpoint: Named<Declared>,
  input: NoInfer<InputOf<Declared>>,
) {
  const queryKey: readonly unknown[] = [endpoint.path, input];
  return queryOptions<OutputOf<Declared>>({
    queryKey,
    queryFn: ({ signal }) => call<Declared>(endpoint, input, { signal }),
  });
}

const mayPass = (error: Error) =>
  error instanceof ApiError &&
  (error.code === undefined || (error.code >= 500 && error.code < 600));

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: 30_000,
        retry: (failures, error) => failures < 1 && mayPass(error),
        // Rows must not move under someone who comes back from another window.
        refetchOnWindowFocus: false,
        // On a closed network, a browser may call itself offline and still reach the server.
        networkMode: 'always',
      },
      mutations: { networkMode: 'always' },
    },
  });
}
