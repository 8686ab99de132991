import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Database } from './db.ts';

const reconnectDelayMs = 1000;

/** Listens on a connection of its own, and makes another whenever that is lost, until the signal. */
export const listenOn =
  (url: string, signal: AbortSignal): Database['listen'] =>
  async (channel, onPayload, onReconnect) => {
    const connect = async (): Promise<pg.Client> => {
      const client = new pg.Client({ connectionString: url, keepAlive: true });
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
        await sleep(reconnectDelayMs, undefined, { signal }).catch(() => undefined);
        client = signal.aborted ? undefined : await connect().catch(() => undefined);
        if (client) onReconnect();
      }
      await client?.end();
    };
    void keepListening(await connect());
  };
