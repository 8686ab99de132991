import { ApiError, call, type CallOptions, newAttempt } from '@evcs/api-client';
import type { Endpoint, InputOf, OutputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { toast } from './toast.ts';

export interface CommandOptions<Output> {
  /** The toast that says what happened. */
  success: string | ((output: Output) => string);
  onDone?: (output: Output) => void;
  /** Replaces the default handling, which shows the error's message in a toast. */
  onError?: (error: Error) => void;
}

/** A call that changes something. It runs once at a time, and what is on screen is then reloaded. */
export function useCommand<Declared extends Endpoint>(
  endpoint: Declared,
  { success, onDone, onError }: CommandOptions<OutputOf<Declared>>,
) {
  const client = useQueryClient();
  // This is a ref, because state would update too late to stop the second click of a double click.
  const isRunning = useRef(false);
  const { mutate, isPending } = useMutation({
    mutationFn: ([input, attempt]: [InputOf<Declared>, CallOptions]) =>
      call<Declared>(endpoint, input, {
        ...attempt,
        ...(endpoint.isSlow && { timeoutMs: 120_000 }),
      }),
    onSuccess(output) {
      toast('success', typeof success === 'string' ? success : success(output));
      void client.invalidateQueries();
      onDone?.(output);
    },
    onError(error) {
      // These mean that the screen shows a record as it no longer is.
      if (
        error instanceof ApiError &&
        (error.code === codes.conflict || error.code === codes.notFound)
      )
        void client.invalidateQueries();
      if (onError) onError(error);
      else toast('danger', error.message);
    },
    onSettled() {
      isRunning.current = false;
    },
  });

  /** A form passes the same `attempt` until it is saved. Without one, each run is a new change. */
  function run(input: InputOf<Declared>, attempt = newAttempt()) {
    if (isRunning.current) return;
    isRunning.current = true;
    mutate([input, attempt]);
  }

  return { run, isPending };
}
