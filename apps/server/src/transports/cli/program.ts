import { Command } from 'commander';
import { version } from '../../platform/version.ts';
import { backupCommand } from './backup.ts';
import { checkCommand } from './check.ts';
import { importCommand } from './import.ts';
import { operatorCommand } from './operator.ts';
import { rebuildCommand } from './rebuild.ts';
import { restoreCommand } from './restore.ts';
import { serveCommand } from './serve.ts';
import { userCommand } from './user.ts';

export const program = new Command('evcs')
  .description('A province-scale electric-vehicle charging platform')
  .version(version)
  .addCommand(serveCommand)
  .addCommand(operatorCommand)
  .addCommand(userCommand)
  .addCommand(importCommand)
  .addCommand(checkCommand)
  .addCommand(rebuildCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand);
