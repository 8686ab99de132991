import { watch } from '@evcs/api-client';
import type { Endpoint, InputOf } from '@evcs/contract/endpoint';
import { useLingui } from '@lingui/react/macro';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { StatusBadge } from '../values/status-badge.tsx';

interface LiveProps<Declared extends Endpoint> {
  /** The stream of events, such as `watchOrders`. */
  endpoint: Declared;
  /** Filters the events, so that unrelated changes cause no reload. */
  input: NoInfer<InputOf<Declared>>;
  /** The calls to make again after a change. */
  reloads: readonly Pick<Endpoint, 'path'>[];
}

/** Keeps a page up to date while its tab is shown, and says whether it is. */
export function Live<Declared extends Endpoint>({ endpoint, input, reloads }: LiveProps<Declared>) {
  const { t } = useLingui();
  const client = useQueryClient();
  const [connected, setConnected] = useState<boolean>();

  const reload = useEffectEvent(() =>
    Promise.all(reloads.map(({ path }) => client.invalidateQueries({ queryKey: [path] }))),
  );
  const connect = useEffectEvent((signal: AbortSignal) =>
    watch(endpoint, input, { signal, onChange: oneAtATime(reload), onConnection: setConnected }),
  );
  const watched = JSON.stringify([endpoint.path, input]);
  useEffect(() => {
    const stop = new AbortController();
    void connect(stop.signal);
    return () => stop.abort();
  }, [watched]);

  return (
    <output style={{ alignSelf: 'center' }}>
      {connected === undefined && <StatusBadge tone="neutral">{t`Connecting`}</StatusBadge>}
      {connected === true && <StatusBadge tone="success">{t`Live`}</StatusBadge>}
      {connected === false && <StatusBadge tone="danger">{t`Cut off, reconnecting`}</StatusBadge>}
    </output>
  );
}

/**
 * Merges the calls that arrive during a run into one more run, so that frequent events cannot keep
 * cancelling a slow request.
 */
function oneAtATime(run: () => Promise<unknown>): () => void {
  let isRunning = false;
  let isWanted = false;
  async function drain() {
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await run();
    }
    isRunning = false;
  }
  return () => {
    isWanted = true;
    if (!isRunning) void drain();
  };
}
