import { Command } from 'commander';
import { checkCommand } from './doors/cli/check.ts';
import { importCommand } from './doors/cli/import.ts';
import { operatorCommand } from './doors/cli/operator.ts';
import { serveCommand } from './doors/cli/serve.ts';
import { userCommand } from './doors/cli/user.ts';
import { Refusal } from './platform/refusal.ts';
import { SetupError } from './platform/setup-error.ts';
import { version } from './platform/version.ts';

const program = new Command('evcs')
  .description('A province-scale electric-vehicle charging platform')
  .version(version)
  .addCommand(serveCommand)
  .addCommand(operatorCommand)
  .addCommand(userCommand)
  .addCommand(importCommand)
  .addCommand(checkCommand);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError || error instanceof Refusal)) throw error;
  console.error(`evcs: ${error.message}`);
  process.exitCode = 1;
}
