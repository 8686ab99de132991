import { program } from './doors/cli/program.ts';
import { Refusal } from './platform/refusal.ts';
import { SetupError } from './platform/setup-error.ts';

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError || error instanceof Refusal)) throw error;
  console.error(`evcs: ${error.message}`);
  process.exitCode = 1;
}
