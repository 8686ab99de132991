import type { Logger } from 'pino';
import { registry } from '../../modules.ts';
import { type Config, readConfig } from '../../platform/config.ts';
import type { Database } from '../../platform/db/db.ts';
import { DiskFull } from '../../platform/db/disk-space.ts';
import { DirectoryLockedError } from '../../platform/db/embedded/embedded.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { openDatabase, type OpenServices, openServices } from '../../platform/services.ts';
import { SetupError } from '../../platform/setup-error.ts';

interface Options {
  demo?: boolean;
  /** A command that only reads may look at either kind of database. */
  readOnly?: boolean;
  /**
   * Set this for a command that writes almost nothing, or that itself refuses changes while the
   * disk is full.
   */
  runsOnFullDisk?: boolean;
  /**
   * Advice to print while a server holds the embedded database, such as the screen that does the
   * same job.
   */
  instead: string;
}

/** Opens the database without migrating it. */
export const openForCommand = (
  config: Config,
  log: Logger,
  { demo = false, instead }: Options,
): Promise<Database> =>
  openDatabase(config, demo, log).catch((error: unknown) => {
    throw error instanceof DirectoryLockedError
      ? new SetupError(`${error.message}; stop it, or ${instead}`)
      : error;
  });

/** The services for a command, from the environment. Hold them with `await using`. */
export async function startServices({
  demo = false,
  readOnly,
  runsOnFullDisk = readOnly,
  instead,
}: Options): Promise<OpenServices> {
  const config = readConfig(process.env);
  const log = createLog(config);
  const database = await openForCommand(config, log, { demo, instead });
  if (!runsOnFullDisk && database.disk.measure() === 'full') {
    await database.close();
    throw new DiskFull();
  }

  const services = await openServices(database, {
    config,
    registry,
    log,
    demo,
    now: () => new Date(),
  });
  if (services.demo !== demo && !readOnly) {
    await services[Symbol.asyncDispose]();
    const kind = services.demo ? "the demo's" : 'real';
    throw new SetupError(
      `this database holds ${kind} data, and demo and real data never share one; check DATABASE_URL`,
    );
  }
  return services;
}
