import { DiskFull, isDiskFull } from './platform/db/disk-space.ts';
import { keepGarbageSmall } from './platform/keep-garbage-small.ts';
import { Refusal } from './platform/refusal.ts';
import { ifNotOwner, SetupError } from './platform/setup-error.ts';

/** All that is loaded stays, which V8 would take as a reason to set aside another 100 MB for new objects. */
async function loadProgram() {
  using _thrift = keepGarbageSmall();
  return (await import('./transports/cli/program.ts')).program;
}

try {
  await (await loadProgram()).parseAsync();
} catch (thrown) {
  // Node's timers wrap the reason for which they were aborted.
  const isFull = isDiskFull(thrown) || (thrown instanceof Error && isDiskFull(thrown.cause));
  const error = isFull ? new DiskFull() : (ifNotOwner(thrown) ?? thrown);
  if (!(error instanceof SetupError || error instanceof Refusal)) throw error;
  console.error(`evcs: ${error.message}`);
  process.exitCode = 1;
}
