import { chargeProgress, orderLogEvent, orderStatus } from '@evcs/domain/enums';
import { stopFailure } from '@evcs/domain/orders';
import type { Owned } from '../../../platform/db/owned.ts';
import { keyOf, type KnownOrder, type OrderKey } from '../order-keys.ts';
import type { LogEntry } from '../order-log.ts';
import { afterReport, type Draft, newOrder } from '../state-machine.ts';
import type { OpenOrder } from '../tables.ts';
import type { OrderReport } from './report.ts';
import { type Sample, sampleOf } from './samples.ts';

const { startConfirmed, startFailed, stopConfirmed, stopFailed } = orderLogEvent.code;

export interface Advance {
  /** Each changed order once, as it stands after the whole batch. */
  orders: Draft<OpenOrder>[];
  samples: (Sample & OrderKey)[];
  log: (LogEntry & OrderKey)[];
}

/** The stored orders, keyed by `keyOf`. */
export type KnownOrders = ReadonlyMap<string, KnownOrder>;

/** Decides what each report does, in turn. It writes nothing. */
export function judgeReports(
  reports: readonly Owned<OrderReport>[],
  { known, now }: { known: KnownOrders; now: Date },
): Advance {
  const changed = new Map<string, Draft<OpenOrder>>();
  const samples: Advance['samples'] = [];
  const log: Advance['log'] = [];

  for (const report of reports) {
    const { operatorId, orderNo } = report;
    const key = keyOf(report);
    const stored = known.get(key);
    if (stored?.status === null) continue;
    const before = changed.get(key) ?? stored ?? newOrder(orderNo, { operatorId, source: 'feed' });
    const order = afterReport(before, report, now);
    if (order === before) continue;

    const sample = report.kind === 'progress' ? sampleOf(order, report) : undefined;
    if (sample) samples.push({ operatorId, orderNo, ...sample });
    changed.set(key, sample ? { ...order, plottedAt: sample.at } : order);
    const event = eventOf(report, order, before);
    if (event) log.push({ operatorId, orderNo, at: now, ...event });
  }
  return { orders: [...changed.values()], samples, log };
}

const abnormalEnd = {
  zh: '运营商报告充电异常结束',
  en: 'The operator says that it ended abnormally',
};

function eventOf(
  report: OrderReport,
  { status }: Draft,
  before: Draft,
): Omit<LogEntry, 'at'> | undefined {
  if (status === orderStatus.code.cancelled) return { event: startFailed };
  if (report.mishap === 'endedAbnormally' && status !== before.status)
    return { event: stopConfirmed, note: abnormalEnd };
  if (report.kind === 'progress') return undefined;
  if (report.kind === 'start') {
    return report.stage === chargeProgress.code.starting ? undefined : { event: startConfirmed };
  }
  if (report.isReply) return undefined;
  return report.ok === false
    ? { event: stopFailed, note: stopFailure.label(report.failReason ?? 0) }
    : { event: stopConfirmed };
}
