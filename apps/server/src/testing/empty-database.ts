import { openAsBlob } from 'node:fs';
import { inject } from 'vitest';
import type { Database } from '../platform/db/db.ts';
import { type EmbeddedDatabase, startEmbedded } from '../platform/db/embedded/embedded.ts';
import { connectTo, createDatabase, dropDatabase } from './postgres.ts';

/** Emptying an embedded database takes a third of the time of starting one. */
const idle: EmbeddedDatabase[] = [];

async function borrowEmbedded(): Promise<Database> {
  const used = idle.pop();
  await used?.pglite.exec(
    'drop schema public cascade; create schema public; delete from pgboss.job; delete from pgboss.schedule',
  );
  const database =
    used ?? (await startEmbedded({ loadDataDir: await openAsBlob(inject('template')) }));
  const stops: (() => Promise<void>)[] = [];
  // A copy, because the partitions that were made are remembered for each instance.
  const db = database.db.$extendTables();
  return {
    ...database,
    db,
    apiDb: db,
    listen: async (channel, onPayload) =>
      stops.push(await database.pglite.listen(channel, onPayload)),
    async close() {
      for (const stop of stops) await stop();
      idle.push(database);
    },
  };
}

/** A real database of the kind under test, for one test alone. */
export async function emptyDatabase(): Promise<Database> {
  const serverUrl = inject('serverUrl');
  if (!serverUrl) return borrowEmbedded();
  const name = await createDatabase(serverUrl, inject('template'));
  const database = await connectTo(serverUrl, name);
  return { ...database, close: () => database.close().then(() => dropDatabase(serverUrl, name)) };
}
