import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import type { TestProject } from 'vitest/node';
import { registry } from '../modules.ts';
import type { Database } from '../platform/db/db.ts';
import { startEmbedded } from '../platform/db/embedded/embedded.ts';
import { migrate } from '../platform/db/migrate.ts';
import { openQueue } from '../platform/jobs/queue.ts';
import { connectTo, createDatabase, dropDatabase } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Empty for the embedded database. */
    serverUrl: string;
    /** A migrated database to copy: its name on the server, or the path of its dump. */
    template: string;
  }
}

async function prepare({ db, jobConnection }: Database): Promise<void> {
  await migrate(db, registry.auditedTables);
  const { boss } = await openQueue(jobConnection, pino());
  await boss.stop();
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const { serverUrl } = project.getProvidedContext();
  if (serverUrl) {
    const name = await createDatabase(serverUrl);
    const database = await connectTo(serverUrl, name);
    await prepare(database).finally(database.close);
    project.provide('template', name);
    return () => dropDatabase(serverUrl, name);
  }

  const directory = await mkdtemp(join(tmpdir(), 'evcs-template-'));
  const database = await startEmbedded({});
  await prepare(database);
  await writeFile(
    join(directory, 'dump'),
    await (await database.pglite.dumpDataDir('none')).bytes(),
  );
  await database.close();
  project.provide('template', join(directory, 'dump'));
  return () => rm(directory, { recursive: true });
}
