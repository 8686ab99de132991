import pLimit from 'p-limit';
import { busy } from './refusal.ts';

/** Runs so many tasks at once and lets so many wait. Any more are refused with a 503. */
export function boundedQueue({ running, waiting }: { running: number; waiting: number }) {
  const limit = pLimit(running);
  return <Result>(task: () => Promise<Result>): Promise<Result> =>
    limit.pendingCount < waiting ? limit(task) : Promise.reject(busy());
}
