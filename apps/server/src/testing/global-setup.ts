import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { startEmbedded } from '../platform/db/embedded.ts';
import { migrate } from '../platform/db/migrate.ts';
import { connectTo, createDatabase, dropDatabase } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Empty for the embedded database. */
    serverUrl: string;
    /** A migrated database to copy: its name on the server, or the path of its dump. */
    template: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const { serverUrl } = project.getProvidedContext();
  if (serverUrl) {
    const name = await createDatabase(serverUrl);
    const { db, close } = await connectTo(serverUrl, name);
    await migrate(db).finally(close);
    project.provide('template', name);
    return () => dropDatabase(serverUrl, name);
  }

  const directory = await mkdtemp(join(tmpdir(), 'evcs-template-'));
  const { db, pglite, close } = await startEmbedded({});
  await migrate(db);
  await writeFile(join(directory, 'dump'), await (await pglite.dumpDataDir('none')).bytes());
  await close();
  project.provide('template', join(directory, 'dump'));
  return () => rm(directory, { recursive: true });
}
