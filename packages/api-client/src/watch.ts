import type { Endpoint, InputOf } from '@evcs/contract/endpoint';
import { createParser } from 'eventsource-parser';
import { send } from './call.ts';
import { readChunks } from './read-chunks.ts';

interface Watcher {
  signal: AbortSignal;
  /** This is also called on each connection, because events may have been missed before it. */
  onChange: () => void;
  onConnection: (connected: boolean) => void;
}

/** The server sends a heartbeat every ten seconds. */
const silenceLimitMs = 25_000;
const longestWaitMs = 10_000;

/** Reads server-sent events with `fetch`, so that the token stays in a header, and reconnects until the signal. */
export async function watch<Declared extends Endpoint>(
  endpoint: Declared,
  input: InputOf<Declared>,
  watcher: Watcher,
): Promise<void> {
  let failures = 0;
  while (!watcher.signal.aborted) {
    const wasHeard = await listen(endpoint, input, watcher).catch(() => false);
    failures = wasHeard ? 0 : failures + 1;
    if (wasHeard || watcher.signal.aborted) continue;
    watcher.onConnection(false);
    await new Promise((resolve) =>
      setTimeout(resolve, Math.min(500 * 2 ** failures, longestWaitMs)),
    );
  }
}

/** Returns true if the stream worked and then ended normally. */
async function listen({ path }: Endpoint, input: object, watcher: Watcher): Promise<boolean> {
  const silence = new AbortController();
  const signal = AbortSignal.any([watcher.signal, silence.signal]);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onLife = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), silenceLimitMs);
  };

  let wasHeard = false;
  const onEvent = () => {
    wasHeard = true;
    onLife();
    watcher.onConnection(true);
    watcher.onChange();
  };
  try {
    const response = await send('GET', path, { input, signal });
    onLife();
    const [parser, decoder] = [createParser({ onEvent, onComment: onLife }), new TextDecoder()];
    await readChunks(
      response,
      (chunk) => parser.feed(decoder.decode(chunk, { stream: true })),
      signal,
    );
    return wasHeard;
  } finally {
    clearTimeout(timer);
  }
}
