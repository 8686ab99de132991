import { Command } from 'commander';
import { registry } from '../../modules.ts';
import { openArchive } from '../../platform/backup/read-archive.ts';
import { requireUsable } from '../../platform/backup/refusals.ts';
import { restore } from '../../platform/backup/restore.ts';
import { readConfig } from '../../platform/config.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { failedTo } from '../../platform/setup-error.ts';
import { openForCommand } from './start-services.ts';

interface Options {
  replace?: boolean;
  demo?: boolean;
  json?: boolean;
}

export const restoreCommand = new Command('restore')
  .description('load a backup into an empty database, all of it or nothing')
  .argument('<file>', 'a backup from this release or an earlier one')
  .option('--replace', 'erase the data that the database holds')
  .option('--demo', "restore the demo's data")
  .option('--json', 'print JSON')
  .action(async (file: string, { replace, demo = false, json }: Options) => {
    const config = readConfig(process.env);
    const log = createLog(config);
    const archive = await openArchive(file).catch(failedTo(`read ${file}`));
    requireUsable(archive.manifest, config, demo);

    await using held = new AsyncDisposableStack();
    const database = await openForCommand(config, log, {
      demo,
      instead: 'restore into another EVCS_DATA_DIR',
    });
    held.defer(database.close);
    const result = await restore(database, archive, { replace, log, registry }).catch(
      failedTo(`restore ${file}`),
    );
    for (const table of result.skippedTables) {
      console.error(`The table ${table} is not one of evcs's, and was left out.`);
    }
    console.log(
      json
        ? JSON.stringify({ file, ...result })
        : `Restored ${result.rows} rows, as evcs ${result.release} had them at ${result.takenAt}.`,
    );
  });
