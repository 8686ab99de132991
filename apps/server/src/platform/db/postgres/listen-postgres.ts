import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Database } from '../db.ts';

const reconnectDelayMs = 1000;

/** Listens on a dedicated connection, and reconnects whenever it is lost, until the signal aborts. */
export const listenOn =
  (connection: pg.ClientConfig, log: Logger, signal: AbortSignal): Database['listen'] =>
  async (channel, onPayload, onReconnect) => {
    const connect = async (): Promise<pg.Client> => {
      const client = new pg.Client(connection);
      client.on('notification', ({ payload = '' }) => onPayload(payload));
      client.on('error', () => void client.end());
      await client.connect();
      await client.query(`listen ${channel}`);
      return client;
    };

    const keepListening = async (first: pg.Client): Promise<void> => {
      let client: pg.Client | undefined = first;
      while (!signal.aborted) {
        if (client) await once(client, 'end', { signal }).catch(() => client?.end());
        if (client && !signal.aborted) log.warn({ channel }, 'the database is away');
        await sleep(reconnectDelayMs, undefined, { signal }).catch(() => undefined);
        client = signal.aborted ? undefined : await connect().catch(() => undefined);
        if (!client) continue;
        log.info({ channel }, 'the database is back');
        onReconnect();
      }
      await client?.end();
    };
    void keepListening(await connect());
  };
