import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Config } from './config.ts';
import type { Database, Db } from './db/db.ts';
import { openEmbedded } from './db/embedded/embedded.ts';
import { finishUpgrades, migrate } from './db/migrate.ts';
import { connectPostgres } from './db/postgres/postgres.ts';
import { type Installation, openInstallation } from './installation.ts';
import { type JobQueue, openQueue } from './jobs/queue.ts';
import { listenForChanges, type LiveChanges } from './live.ts';
import { createMetrics, type Metrics } from './monitoring/metrics.ts';
import { type SharedRates, shareRates } from './rates/shared-rates.ts';
import type { Registry } from './registry.ts';

/** The services that every transport is given and passes on to the modules. */
export interface Services extends Installation, Pick<Database, 'apiDb' | 'pools' | 'disk'> {
  db: Db;
  config: Config;
  log: Logger;
  now: () => Date;
  jobs: JobQueue;
  live: LiveChanges;
  rates: SharedRates;
  metrics: Metrics;
  registry: Registry;
}

export interface OpenServices extends Services, AsyncDisposable {}

export const embeddedDirectory = (config: Config, demo: boolean): string =>
  join(config.EVCS_DATA_DIR, demo ? 'demo' : 'database');

export function openDatabase(config: Config, demo: boolean, log: Logger): Promise<Database> {
  return config.DATABASE_URL
    ? connectPostgres(config.DATABASE_URL, log, config.EVCS_QUERY_SECONDS)
    : // The demo's data can be generated again, so it is not worth waiting for the disk.
      openEmbedded(embeddedDirectory(config, demo), { isSynced: !demo });
}

/** Migrates the database and takes it over: disposing of the services closes it. */
export async function openServices(
  database: Database,
  { demo, ...given }: Pick<Services, 'config' | 'log' | 'now' | 'demo' | 'registry'>,
): Promise<OpenServices> {
  const { db, apiDb, pools, disk } = database;
  await using opened = new AsyncDisposableStack();
  opened.defer(database.close);
  await migrate(db, given.registry.auditedTables);
  await finishUpgrades(db, given.registry.upgrades, given.now(), (progress) =>
    given.log.info(progress),
  );
  const installation = await openInstallation(db, given.config, demo);
  const jobs = opened.adopt(await openQueue(database.jobConnection, given.log), ({ boss }) =>
    boss.stop(),
  );
  const live = await listenForChanges(database);
  const rates = opened.use(await shareRates(database, given));
  const kept = opened.move();
  return {
    ...given,
    ...installation,
    db,
    apiDb,
    pools,
    disk,
    jobs,
    live,
    rates,
    metrics: createMetrics(),
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
