const stop = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());

/** Ctrl-C. Whatever waits takes this signal, so that the run unwinds and removes what it made. */
export const interrupted = stop.signal;
