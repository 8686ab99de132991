import type { Text } from '@evcs/domain/text';
import type * as z from 'zod';

/** `interface` jobs call operators. They have workers of their own, so a slow peer holds up nothing else. */
export const jobGroups = ['regular', 'interface'] as const;
export type JobGroup = (typeof jobGroups)[number];

/** Background work, declared apart from its worker so that a workflow can enqueue it. */
export interface JobKind<Data extends z.ZodObject = z.ZodObject> {
  name: string;
  label: Text;
  group: JobGroup;
  /** Jobs with the same `operatorId` in their data run one at a time. */
  data: Data;
  timeoutSeconds: number;
  /** Further attempts after a failure, each after a longer wait. */
  retries: number;
  /** When it runs by itself, with empty data: a cron expression in Shanghai's time. */
  schedule?: string;
}

export const jobKind = <Data extends z.ZodObject>(kind: JobKind<Data>): JobKind<Data> => kind;
