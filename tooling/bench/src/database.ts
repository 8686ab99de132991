import pg from 'pg';
import { interrupted } from './interrupt.ts';

export type Connection = pg.Client & AsyncDisposable;

export const databaseUrl = (clusterUrl: string, name: string): string =>
  new URL(name, clusterUrl).href;

/** A connection whose days are Shanghai's. */
export async function connect(url: string): Promise<Connection> {
  interrupted.throwIfAborted();
  const client = new pg.Client({ connectionString: url, options: '-c timezone=Asia/Shanghai' });
  const end = () => void client.end();
  // A lost connection fails its query. Unheard, it would also end the process before it has tidied up.
  client.on('error', end);
  await client.connect();
  interrupted.addEventListener('abort', end);
  return Object.assign(client, {
    [Symbol.asyncDispose]() {
      interrupted.removeEventListener('abort', end);
      return client.end();
    },
  });
}

export async function query<Row extends pg.QueryResultRow>(
  url: string,
  statement: string,
  values?: unknown[],
): Promise<Row[]> {
  await using connection = await connect(url);
  return (await connection.query<Row>(statement, values)).rows;
}
