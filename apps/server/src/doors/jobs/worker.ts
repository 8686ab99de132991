import type * as z from 'zod';
import type { JobKind } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';

interface Run<Data> extends Services {
  data: Data;
  /** Aborted when the job times out, the disk fills or the server stops. */
  signal: AbortSignal;
}

export interface Worker {
  kind: JobKind;
  run: (run: Run<unknown>) => Promise<unknown>;
}

/** A job may run again after a crash, so its work must bear repeating. */
export const worker = <Data extends z.ZodObject>(
  kind: JobKind<Data>,
  work: (run: Run<z.output<Data>>) => Promise<unknown>,
): Worker => ({ kind, run: (run) => work({ ...run, data: kind.data.parse(run.data) }) });
