import { DiskFull, isDiskFull } from './platform/db/disk-space.ts';
import { Refusal } from './platform/refusal.ts';
import { ifNotOwner, SetupError } from './platform/setup-error.ts';
import { program } from './transports/cli/program.ts';

try {
  await program.parseAsync();
} catch (thrown) {
  // Node's timers wrap the reason for which they were aborted.
  const isFull = isDiskFull(thrown) || (thrown instanceof Error && isDiskFull(thrown.cause));
  const error = isFull ? new DiskFull() : (ifNotOwner(thrown) ?? thrown);
  if (!(error instanceof SetupError || error instanceof Refusal)) throw error;
  console.error(`evcs: ${error.message}`);
  process.exitCode = 1;
}
