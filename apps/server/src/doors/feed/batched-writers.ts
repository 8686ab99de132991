import { minuteMs } from '../../platform/rate-limit.ts';
import type { Writers } from '../../workflows/feed/receive-writers.ts';
import type { sharedWriters } from '../../workflows/feed/shared-writers.ts';
import { batched } from './batcher.ts';
import { allowance } from './short-memory.ts';
import { batchLimits } from './ticket-queue.ts';
import { takeTurns } from './turns.ts';

export function inBatches(
  writers: Writers,
  now: () => Date,
  shared?: ReturnType<typeof sharedWriters>,
): Writers {
  const mayPull = allowance(1, 5 * minuteMs, now);
  const askTurn = takeTurns();
  return {
    stations: batched(writers.stations, { limits: { ...batchLimits, written: 100 } }),
    statuses: batched(writers.statuses, { shared: shared && { write: shared.statuses, askTurn } }),
    reports: batched(writers.reports, { shared: shared && { write: shared.reports, askTurn } }),
    bills: batched(writers.bills, { shared: shared && { write: shared.bills, askTurn } }),
    // One check can list ten thousand orders.
    checks: batched(writers.checks, { limits: { ...batchLimits, written: 1, waiting: 1000 } }),
    async pullStations(operatorId) {
      if (mayPull(operatorId)) await writers.pullStations(operatorId);
    },
  };
}
