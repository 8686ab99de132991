import { findPostgres, startPostgres } from '@evcs/config/postgres';
import pg from 'pg';
import { createInstallation } from '../run-evcs.ts';

export const lacksPostgres = !findPostgres();
export const onOwnPostgres = lacksPostgres
  ? 'skipped: initdb is neither on PATH nor under /usr/lib/postgresql'
  : 'on a PostgreSQL of its own';

/** An installation whose database a test may stop, crash and lock. */
export async function startOwnPostgres(held: AsyncDisposableStack) {
  const cluster = held.use(await startPostgres({ settings: { fsync: 'off' } }));
  const evcs = held.use(await createInstallation({ DATABASE_URL: cluster.url }));

  /** Runs a statement in a transaction, whose locks are held until it is disposed of. */
  async function lock(statement: string): Promise<AsyncDisposable> {
    const client = new pg.Client(cluster.url);
    await client.connect();
    await client.query(`begin; ${statement}`);
    return { [Symbol.asyncDispose]: () => client.end() };
  }
  return { cluster, evcs, lock };
}
