import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { backUp } from '../../platform/backup/back-up.ts';
import { readConfig } from '../../platform/config.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { embeddedDirectory } from '../../platform/services.ts';
import { failedTo, SetupError } from '../../platform/setup-error.ts';
import { openForCommand } from './start-services.ts';

interface Options {
  overwrite?: boolean;
  demo?: boolean;
  json?: boolean;
}

export const backupCommand = new Command('backup')
  .description('write all the data, with uploads, to one file')
  .argument('<file>', 'the file to write')
  .option('--overwrite', 'replace the file if it exists')
  .option('--demo', "back up the demo's data")
  .option('--json', 'print JSON')
  .action(async (file: string, { overwrite, demo = false, json }: Options) => {
    const config = readConfig(process.env);
    const directory = embeddedDirectory(config, demo);
    // Opening would create an empty database, so a scheduled backup in the wrong folder would save nothing.
    if (!config.DATABASE_URL && !existsSync(directory)) {
      throw new SetupError(
        `there is no database in ${directory}; check EVCS_DATA_DIR, DATABASE_URL and --demo`,
      );
    }
    await using held = new AsyncDisposableStack();
    const database = await openForCommand(config, createLog(config), {
      demo,
      instead: 'move to PostgreSQL, which can be backed up while it serves',
    });
    held.defer(database.close);

    const stop = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
    const result = await backUp(database, { file, overwrite, signal: stop.signal }).catch(
      failedTo(`write the backup ${file}`),
    );
    console.log(
      json
        ? JSON.stringify({ file, ...result })
        : `Backed up ${result.rows} rows to ${file} (${result.bytes} bytes).`,
    );
  });
