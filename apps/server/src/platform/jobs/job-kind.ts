import type { Text } from '@evcs/domain/text';
import * as z from 'zod';
import type { Services } from '../services.ts';

/**
 * Each group has its own workers, so a slow operator (`interface`) or a long file (`import`) delays
 * no other jobs.
 */
export const jobGroups = ['regular', 'interface', 'import'] as const;
export type JobGroup = (typeof jobGroups)[number];

/**
 * A kind of background job. It is declared apart from its worker, so that other code can enqueue it
 * without importing the worker.
 */
export interface JobKind<Data extends z.ZodObject = z.ZodObject> {
  name: string;
  label: Text;
  group: JobGroup;
  /** Jobs with the same `operatorId` in their data run one at a time. */
  data: Data;
  timeoutSeconds: number;
  /** Further attempts after a failure, each after a longer wait. */
  retries: number;
  /** A cron expression in Shanghai's time. It gives the job a built-in task, which runs with empty data. */
  schedule?: string;
  /** If set, the built-in task stays off until someone starts it. */
  optIn?: boolean;
}

const noData = z.object({});

/** By default a job is in the `regular` group, and takes no data. */
export function jobKind(
  kind: Omit<JobKind, 'group' | 'data'> & { group?: JobGroup; data?: never },
): JobKind<typeof noData>;
export function jobKind<Data extends z.ZodObject>(
  kind: Omit<JobKind<Data>, 'group'> & { group?: JobGroup },
): JobKind<Data>;
export function jobKind(kind: Omit<JobKind, 'group' | 'data'> & Partial<JobKind>): JobKind {
  return { group: 'regular', data: noData, ...kind };
}

interface Run<Data> extends Services {
  data: Data;
  /** Aborted when the job times out, the disk fills or the server stops. */
  signal: AbortSignal;
}

export interface Worker {
  kind: JobKind;
  run: (run: Run<unknown>) => Promise<unknown>;
}

/** A job may run again after a crash, so its work must be idempotent. */
export const worker = <Data extends z.ZodObject>(
  kind: JobKind<Data>,
  work: (run: Run<z.output<Data>>) => Promise<unknown>,
): Worker => ({ kind, run: (run) => work({ ...run, data: kind.data.parse(run.data) }) });

/**
 * A job returns this when its work failed, wholly or in part, and an early retry would not help.
 * A job that throws is tried again.
 */
export class RunFailure {
  readonly text: Text;
  readonly isPartial: boolean;

  constructor(text: Text, { isPartial = false } = {}) {
    this.text = text;
    this.isPartial = isPartial;
  }
}
