import { PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { createDb, type Db, parsers, planOnce } from '../db.ts';
import { PoolFullError } from '../unavailable.ts';

const poolSize = 10;
const maxWaiters = 1000;
/** JIT is off, because compiling a query over many partitions takes longer than running it. */
const settings = { jit: 'off' };
/**
 * These settings are for the consoles' reads. With the default 4 MB, a sum by station spills to
 * disk. With the default page cost, which assumes a spinning disk, a whole table is read to join a
 * few thousand rows.
 */
export const readingSettings = { work_mem: '32MB', random_page_cost: '1.1' };

/** Without these limits, we would wait for hours on a connection to a host that has vanished. */
export const connectionLimits = {
  connectionTimeoutMillis: 10_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
};

/** Gives each statement that begins with `planOnce` a name, under which the connection keeps it parsed and planned. */
function keepPlans(client: pg.PoolClient): void {
  const query = client.query.bind(client);
  const names = new Map<string, string>();
  Object.assign(client, {
    query(text: unknown, ...rest: unknown[]): unknown {
      if (typeof text !== 'string' || !text.startsWith(planOnce))
        return Reflect.apply(query, client, [text, ...rest]);
      const name = names.get(text) ?? `kept${names.size}`;
      names.set(text, name);
      return Reflect.apply(query, client, [{ name, text }, ...rest]);
    },
  });
}

export function openPool(
  config: pg.PoolConfig,
  log: Logger,
  own: Record<string, string> = {},
): { pool: pg.Pool; db: Db } {
  const types = new pg.TypeOverrides();
  for (const [id, parse] of Object.entries(parsers)) types.setTypeParser(Number(id), parse);
  // They are set once connected, because PgBouncer refuses or drops settings that come with the connection.
  const onConnect = (client: pg.ClientBase) =>
    client.query('select set_config(key, value, false) from json_each_text($1)', [
      JSON.stringify({ ...settings, ...own }),
    ]);
  // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types do not say so.
  const pool = new pg.Pool({ ...config, max: poolSize, types, onConnect });
  // A connection that breaks would otherwise end the process. The pool replaces it.
  const onLost = (err: Error) => log.debug({ err }, 'a database connection was lost');
  pool.on('error', onLost).on('connect', (client) => keepPlans(client.on('error', onLost)));

  const bounded = {
    options: pool.options,
    connect: () =>
      pool.waitingCount < maxWaiters
        ? pool.connect()
        : Promise.reject(new PoolFullError(`${maxWaiters} queries wait for a connection`)),
    end: () => pool.end(),
  };
  return { pool, db: createDb(new PostgresDialect({ pool: bounded })) };
}
