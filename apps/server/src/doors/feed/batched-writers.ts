import { minuteMs } from '@evcs/domain/time';
import type { Services } from '../../platform/services.ts';
import type { Writers } from '../../workflows/feed/receive-writers.ts';
import type { sharedWriters } from '../../workflows/feed/shared-writers.ts';
import { batched } from './batcher.ts';
import { allowance } from './short-memory.ts';
import { batchLimits } from './ticket-queue.ts';
import { takeTurns } from './turns.ts';

export function inBatches(
  { log, now }: Pick<Services, 'log' | 'now'>,
  writers: Writers,
  shared?: ReturnType<typeof sharedWriters>,
): Writers {
  const mayPull = allowance(1, 5 * minuteMs, now);
  const sharing = {
    askTurn: takeTurns(),
    onFailure: (err: unknown) =>
      log.warn({ err }, 'a shared batch failed, and is written in parts'),
  };
  return {
    stations: batched(writers.stations, { limits: { ...batchLimits, written: 100 } }),
    statuses: batched(writers.statuses, {
      shared: shared && { ...sharing, write: shared.statuses },
    }),
    reports: batched(writers.reports, { shared: shared && { ...sharing, write: shared.reports } }),
    bills: batched(writers.bills, { shared: shared && { ...sharing, write: shared.bills } }),
    // One check can list ten thousand orders.
    checks: batched(writers.checks, { limits: { ...batchLimits, written: 1, waiting: 1000 } }),
    async pullStations(operatorId) {
      if (mayPull(operatorId)) await writers.pullStations(operatorId);
    },
  };
}
