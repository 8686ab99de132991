import { PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { SetupError } from '../setup-error.ts';
import { createDb, type Database, parsers } from './db.ts';
import { listenOn } from './listen-postgres.ts';

const poolSize = 10;
const jobPoolSize = 3;
const connectTimeoutMs = 10_000;

export async function connectPostgres(url: string, log: Logger): Promise<Database> {
  const types = new pg.TypeOverrides();
  for (const [id, parse] of Object.entries(parsers)) types.setTypeParser(Number(id), parse);
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    connectionTimeoutMillis: connectTimeoutMs,
    types,
  });
  // A connection that breaks would otherwise end the process. The pool replaces it.
  pool.on('error', (err) => log.debug({ err }, 'an idle database connection was lost'));
  pool.on('connect', (client) =>
    client.on('error', (err) => log.warn({ cause: err.message }, 'a database connection was lost')),
  );

  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { host, pathname } = new URL(url);
    const cause = error instanceof AggregateError ? String(error.errors[0]) : String(error);
    throw new SetupError(
      `cannot reach the database at ${host}${pathname} (${cause}); check DATABASE_URL`,
    );
  }
  const db = createDb(new PostgresDialect({ pool }));
  const closing = new AbortController();
  return {
    db,
    jobConnection: { connectionString: url, max: jobPoolSize },
    listen: listenOn(url, closing.signal),
    close() {
      closing.abort();
      return db.destroy();
    },
  };
}
