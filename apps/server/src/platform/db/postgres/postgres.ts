import type { Logger } from 'pino';
import { SetupError } from '../../setup-error.ts';
import type { Database } from '../db.ts';
import { DiskSpace } from '../disk-space.ts';
import { postgresSession } from '../session.ts';
import { listenOn } from './listen-postgres.ts';
import { connectionLimits, openPool, readingOptions } from './open-pool.ts';
import { startWatchdog } from './watchdog.ts';

const jobPoolSize = 3;

/** The consoles have a pool apart from the feed and the jobs, so that neither can starve the other. */
export async function connectPostgres(
  url: string,
  log: Logger,
  apiQuerySeconds?: number,
): Promise<Database> {
  const watchdog = startWatchdog(url, log);
  const connection = { connectionString: url, stream: watchdog.stream, ...connectionLimits };
  const main = openPool(connection, log);
  try {
    await main.pool.query('select 1');
  } catch (error) {
    watchdog[Symbol.dispose]();
    await main.pool.end();
    const { host, pathname } = new URL(url);
    const cause = error instanceof AggregateError ? String(error.errors[0]) : String(error);
    throw new SetupError(
      `cannot reach the database at ${host}${pathname} (${cause}); check DATABASE_URL`,
    );
  }
  const api = openPool(
    {
      ...connection,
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
    disk: new DiskSpace(),
    jobConnection: { ...connection, max: jobPoolSize },
    listen: listenOn(connection, log, closing.signal),
    session: () => postgresSession(main.pool),
    async close() {
      using _watchdog = watchdog;
      closing.abort();
      await Promise.all(Object.values(pools).map((pool) => pool.end()));
    },
  };
}
