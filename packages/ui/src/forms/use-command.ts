import { call } from '@evcs/api-client';
import type { Endpoint, InputOf, OutputOf } from '@evcs/contract/endpoint';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { toast } from './toast.ts';

export interface CommandOptions<Output> {
  /** The toast that says what happened. */
  success: string;
  onDone?: (output: Output) => void;
  /** In place of a toast of the error's message. */
  onError?: (error: Error) => void;
}

/** A call that changes something. It runs once at a time, and what is on screen is then reloaded. */
export function useCommand<Declared extends Endpoint>(
  endpoint: Declared,
  { success, onDone, onError }: CommandOptions<OutputOf<Declared>>,
) {
  const client = useQueryClient();
  // State would come too late for the second click of a double click.
  const isRunning = useRef(false);
  const { mutate, isPending } = useMutation({
    mutationFn: (input: InputOf<Declared>) => call<Declared>(endpoint, input),
    onSuccess(output) {
      toast('success', success);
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
