import type { Logger } from 'pino';
import type { Database } from '../db.ts';
import { DiskSpace } from '../disk-space.ts';
import { postgresSession } from '../session.ts';
import { listenOn } from './listen-postgres.ts';
import { connectionLimits, openPool, readingSettings } from './open-pool.ts';
import { startWatchdog } from './watchdog.ts';
import { checkConnection, withVerifiedTls } from './check-connection.ts';

const jobPoolSize = 3;

/** The consoles have a pool apart from the feed and the jobs, so that neither can starve the other. */
export async function connectPostgres(
  given: string,
  log: Logger,
  apiQuerySeconds?: number,
): Promise<Database> {
  const url = withVerifiedTls(given);
  await checkConnection(url, log);
  const watchdog = startWatchdog(url, log);
  const connection = { connectionString: url, stream: watchdog.stream, ...connectionLimits };
  const main = openPool(connection, log);
  const api = openPool(connection, log, {
    ...readingSettings,
    ...(apiQuerySeconds && { statement_timeout: `${apiQuerySeconds}s` }),
  });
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
