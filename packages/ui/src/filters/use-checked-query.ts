import { ApiError, queryFor } from '@evcs/api-client';
import type { Endpoint } from '@evcs/contract/endpoint';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type * as z from 'zod';
import { checkInput } from '../check-input.ts';

/** Fetches with values from a URL, which anyone may have edited: bad ones are named, and not sent. */
export function useCheckedQuery<Data>(
  endpoint: Endpoint<z.ZodObject, z.ZodType<Data>>,
  values: object,
) {
  const { input: parsed, problems } = checkInput(endpoint, values);
  // The server parses what it is sent. Parsed values would be parsed twice, and ¥6 would arrive as ¥600.
  const input =
    parsed &&
    Object.fromEntries(
      Object.entries(values).filter(([key]) => Object.hasOwn(endpoint.input.shape, key)),
    );
  const { data, error, isPlaceholderData, isFetching, refetch } = useQuery({
    ...queryFor(endpoint, input ?? {}),
    enabled: input !== undefined,
    placeholderData: keepPreviousData,
  });
  const failed = input === undefined || error !== null;
  return {
    /** The unparsed values to send to the endpoint, or undefined if any of them is invalid. */
    input,
    /** The input as the server will parse it, with its defaults. Never send this. */
    parsed,
    failed,
    data: failed ? undefined : data,
    error,
    /** An error message for each invalid input, whether found here or by the server. */
    problems: problems ?? (error instanceof ApiError ? error.fields : {}),
    /** The data belongs to the previous values. */
    isStale: isPlaceholderData,
    isFetching,
    retry: () => void refetch(),
  };
}

export type CheckedQuery<Data = unknown> = ReturnType<typeof useCheckedQuery<Data>>;
