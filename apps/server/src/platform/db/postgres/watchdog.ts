import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';

/** The `application_name` of the watchdog's connection. */
export const watchdogName = 'evcs watchdog';

const askEveryMs = 1000;
/** How long an open connection may take to answer, and then how long a new one may. */
const timeoutMs = { open: 2000, fresh: 3000 };
const stepMs = 100;

export interface Watchdog extends Disposable {
  /** For `pg`'s option of this name. Every connection that uses it is cut when PostgreSQL stops answering. */
  stream: () => Socket;
}

const noAnswer = (): Error =>
  Object.assign(new Error('PostgreSQL has stopped answering'), { code: 'ETIMEDOUT' });

/** Waits in steps, so that a pause of this process is not mistaken for the database's. */
async function settlesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  const settled = Promise.allSettled([work]).then(() => true);
  for (let waited = 0; waited < ms; waited += stepMs) {
    if (await Promise.race([settled, sleep(stepMs, false, { ref: false })])) return true;
  }
  return false;
}

/**
 * A frozen PostgreSQL keeps its connections open and answers nothing, which no time limit on a query
 * could tell from a long query. So a connection of its own asks `select 1` every second. While that
 * gets no answer, all other connections are cut and new ones fail at once.
 */
export function startWatchdog(url: string, log: Logger): Watchdog {
  const probeUrl = new URL(url);
  probeUrl.searchParams.set('application_name', watchdogName);
  const sockets = new Set<Socket>();
  const stop = new AbortController();
  let isFrozen = false;
  let probe: { client: pg.Client; socket: Socket } | undefined;

  function dropProbe(): void {
    probe?.socket.destroy();
    probe = undefined;
  }

  /** An error counts as an answer, because the pools notice by themselves that a database is down. */
  async function answersNewConnection(): Promise<boolean> {
    dropProbe();
    if (stop.signal.aborted) return true;
    const socket = new Socket().unref();
    const client = new pg.Client({ connectionString: probeUrl.href, stream: () => socket });
    client.on('error', () => socket.destroy());
    probe = { client, socket };
    const connected = client.connect().catch(() => socket.destroy());
    return settlesWithin(timeoutMs.fresh, connected);
  }

  async function answers(): Promise<boolean> {
    const open = !isFrozen && probe && !probe.socket.destroyed ? probe.client : undefined;
    if (open && (await settlesWithin(timeoutMs.open, open.query('select 1')))) return true;
    // A firewall may have dropped only this one connection, which is no reason to cut the others.
    return answersNewConnection();
  }

  async function watch(): Promise<void> {
    while (!stop.signal.aborted) {
      if (!isFrozen) await sleep(askEveryMs, undefined, { ref: false });
      const wasFrozen = isFrozen;
      isFrozen = !(await answers());
      if (isFrozen === wasFrozen || stop.signal.aborted) continue;
      if (isFrozen) {
        log.warn('PostgreSQL has stopped answering, so its connections are cut');
        for (const socket of sockets) socket.destroy(noAnswer());
      } else {
        log.info('PostgreSQL answers again');
      }
    }
  }
  void watch();

  return {
    stream() {
      const socket = new Socket();
      sockets.add(socket);
      socket.once('close', () => sockets.delete(socket));
      // `pg` connects it within this tick, which would revive a socket that was destroyed already.
      if (isFrozen) process.nextTick(() => socket.destroy(noAnswer()));
      return socket;
    },
    [Symbol.dispose]() {
      stop.abort();
      dropProbe();
    },
  };
}
