import { once } from 'node:events';
import type { PGlite } from '@electric-sql/pglite';
import { PostgresDialect } from 'kysely';
import type pg from 'pg';
import copyStreams from 'pg-copy-streams';
import { createDb, type Db } from './db.ts';

export interface CopiedTable {
  name: string;
  columns: string[];
}

/**
 * One connection, for a command that has the database to itself or needs COPY. It begins and commits
 * with plain statements, and disposing of it undoes whatever it has not committed.
 */
export interface Session extends AsyncDisposable {
  db: Db;
  /** A table's rows in COPY's text format, in chunks that may end within a row. */
  copyOut: (table: CopiedTable) => AsyncIterable<Uint8Array>;
  copyIn: (table: CopiedTable, rows: string) => Promise<void>;
}

const embeddedChunkBytes = 4 * 1024 * 1024;

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

const columnsOf = ({ columns }: CopiedTable): string => columns.map(quoteName).join(', ');
const targetOf = (table: CopiedTable): string => `${quoteName(table.name)} (${columnsOf(table)})`;

export async function postgresSession(pool: pg.Pool): Promise<Session> {
  const client = await pool.connect();
  const lent = { query: client.query.bind(client), release: () => undefined };
  const poolOfOne = { connect: async () => lent, end: async () => undefined, options: {} };
  return {
    db: createDb(new PostgresDialect({ pool: poolOfOne })),
    copyOut: (table) => client.query(copyStreams.to(`copy ${targetOf(table)} to stdout`)),
    async copyIn(table, rows) {
      const copy = client.query(copyStreams.from(`copy ${targetOf(table)} from stdin`));
      await once(copy.end(rows), 'finish');
    },
    // A connection that was left within a COPY would never answer a rollback, so it is closed.
    [Symbol.asyncDispose]: async () => client.release(true),
  };
}

/** Nothing else may use the database meanwhile: its statements would join the session's transaction. */
export const embeddedSession = (pglite: PGlite, db: Db): Session => ({
  db,
  // PGlite holds a COPY's whole result in memory. So a table goes in runs of rows, measured first.
  async *copyOut(table) {
    const name = quoteName(table.name);
    const { rows: runs } = await pglite.query<{ first: string; last: string }>(`
      select min(ctid) as first, max(ctid) as last from (
        select ctid, sum(bytes) over (order by ctid) / ${embeddedChunkBytes} as run
        from (select ctid, octet_length((whole.*)::text) as bytes from ${name} whole offset 0) measured
      ) summed group by run order by run`);
    for (const { first, last } of runs) {
      const { blob } = await pglite.query(`
        copy (select ${columnsOf(table)} from ${name} where ctid between '${first}' and '${last}')
        to '/dev/blob'`);
      if (blob) yield await blob.bytes();
    }
  },
  async copyIn(table, rows) {
    await pglite.query(`copy ${targetOf(table)} from '/dev/blob'`, [], { blob: new Blob([rows]) });
  },
  async [Symbol.asyncDispose]() {
    await pglite.query('rollback');
  },
});
