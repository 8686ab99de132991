import { call } from '@evcs/api-client';
import type { Endpoint, InputOf, OutputOf } from '@evcs/contract/endpoint';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { toast } from './toast.ts';

export interface CommandOptions<Output> {
  /** The toast that says what happened. */
  success: string | ((output: Output) => string);
  onDone?: (output: Output) => void;
  /** In place of a toast of the error's message. */
  onError?: (error: Error) => void;
}

/** `crypto.randomUUID` is missing on an intranet's plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** A call that changes something. It runs once at a time, and what is on screen is then reloaded. */
export function useCommand<Declared extends Endpoint>(
  endpoint: Declared,
  { success, onDone, onError }: CommandOptions<OutputOf<Declared>>,
) {
  const client = useQueryClient();
  // State would come too late for the second click of a double click.
  const isRunning = useRef(false);
  // Until a call succeeds, the same input keeps its key: a retry after a time-out moves money once.
  const keys = useRef(new Map<string, string>());
  const { mutate, isPending } = useMutation({
    mutationFn(input: InputOf<Declared>) {
      if (!endpoint.movesMoney) return call<Declared>(endpoint, input);
      const asked = JSON.stringify(input);
      const key = keys.current.get(asked) ?? newKey();
      keys.current.set(asked, key);
      return call<Declared>(endpoint, input, { headers: { 'idempotency-key': key } });
    },
    onSuccess(output) {
      keys.current.clear();
      toast('success', typeof success === 'string' ? success : success(output));
      void client.invalidateQueries();
      onDone?.(output);
    },
    onError: onError ?? (({ message }) => toast('danger', message)),
    onSettled() {
      isRunning.current = false;
    },
  });

  function run(input: InputOf<Declared>) {
    if (isRunning.current) return;
    isRunning.current = true;
    mutate(input);
  }

  return { run, isPending };
}
