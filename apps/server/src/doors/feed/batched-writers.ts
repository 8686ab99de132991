import { minuteMs } from '../../platform/rate-limit.ts';
import type { Writers } from '../../workflows/feed/receive-writers.ts';
import { batched, batchLimits } from './batcher.ts';
import { allowance } from './short-memory.ts';

export function inBatches(writers: Writers, now: () => Date): Writers {
  const mayPull = allowance(1, 5 * minuteMs, now);
  return {
    stations: batched(writers.stations, { ...batchLimits, written: 100 }),
    statuses: batched(writers.statuses),
    reports: batched(writers.reports),
    bills: batched(writers.bills),
    // One check can list ten thousand orders.
    checks: batched(writers.checks, { ...batchLimits, written: 1, waiting: 1000 }),
    async pullStations(operatorId) {
      if (mayPull(operatorId)) await writers.pullStations(operatorId);
    },
  };
}
