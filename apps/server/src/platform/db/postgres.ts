import type { Logger } from 'pino';
import { SetupError } from '../setup-error.ts';
import type { Database } from './db.ts';
import { listenOn } from './listen-postgres.ts';
import { connectionLimits, openPool, readingOptions } from './open-pool.ts';
import { postgresSession } from './session.ts';

const jobPoolSize = 3;

/** The consoles have a pool apart from the feed and the jobs, so that neither can starve the other. */
export async function connectPostgres(
  url: string,
  log: Logger,
  apiQuerySeconds?: number,
): Promise<Database> {
  const main = openPool({ connectionString: url }, log);
  try {
    await main.pool.query('select 1');
  } catch (error) {
    await main.pool.end();
    const { host, pathname } = new URL(url);
    const cause = error instanceof AggregateError ? String(error.errors[0]) : String(error);
    throw new SetupError(
      `cannot reach the database at ${host}${pathname} (${cause}); check DATABASE_URL`,
    );
  }
  const api = openPool(
    {
      connectionString: url,
      options: readingOptions,
      statement_timeout: apiQuerySeconds && apiQuerySeconds * 1000,
    },
    log,
  );
  const pools = { main: main.pool, api: api.pool };
  const closing = new AbortController();
  return {
    db: main.db,
    apiDb: api.db,
    pools,
    jobConnection: { connectionString: url, max: jobPoolSize, ...connectionLimits },
    listen: listenOn(url, log, closing.signal),
    session: () => postgresSession(main.pool),
    async close() {
      closing.abort();
      await Promise.all(Object.values(pools).map((pool) => pool.end()));
    },
  };
}
