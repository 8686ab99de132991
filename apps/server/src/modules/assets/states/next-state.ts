import { dayMs, minuteMs } from '@evcs/domain/time';
import type { Row } from '../../../platform/db/tables.ts';

export const historyDays = 400;

export interface StatusReport {
  connectorCode: string;
  /** Some reports say where the connector is. */
  stationCode?: string;
  pileCode?: string;
  status: number;
  parkStatus?: number;
  lockStatus?: number;
  /** By our clock: when a pull asked, or when a replayed message first came. Without it, now. */
  at?: Date;
  /** By the operator's clock: the status's UpdateTime. */
  stampedAt?: Date;
}

export type State = Omit<Row<'connectorStates'>, 'connectorId'>;

/** Leaves out a time that is in the future, or before any history that is kept. */
const ifPlausible = (time: Date | undefined, now: Date): Date | undefined =>
  time && time <= now && now.getTime() - time.getTime() < historyDays * dayMs ? time : undefined;

/** The times that a report can put in the history, which needs a partition for each. */
export const historyTimesOf = ({ at, stampedAt }: StatusReport, now: Date): Date[] => [
  ifPlausible(at, now) ?? now,
  ifPlausible(stampedAt, now) ?? now,
];

const later = (known: Date | undefined, time: Date): Date => (known && known > time ? known : time);

/**
 * A stamp that is still well in our future would shut out every status until that time. So it stops
 * counting once the operator's clock has been put right, or has gone back by more than a day.
 */
function isClockReset(stored: Date, stamp: Date, now: Date): boolean {
  if (stored.getTime() - now.getTime() <= 5 * minuteMs) return false;
  const isRightNow = Math.abs(stamp.getTime() - now.getTime()) < minuteMs;
  return isRightNow || stored.getTime() - stamp.getTime() > dayMs;
}

/** Each time is compared only with one of the same clock, because the two clocks may disagree. */
function isOutdated(before: State, { at, stampedAt }: StatusReport, now: Date): boolean {
  if (at && at < before.reportedAt) return true;
  if (!stampedAt || !before.stampedAt) return false;
  return stampedAt < before.stampedAt && !isClockReset(before.stampedAt, stampedAt, now);
}

/** A change is dated by its stamp, unless by our clock the old status still held after that. */
function changedAt(before: State | undefined, report: StatusReport, heardAt: Date): Date {
  const stamp = ifPlausible(report.stampedAt, heardAt);
  const isContradicted = stamp && before && !before.isStamped && stamp < before.reportedAt;
  return later(before?.since, stamp && !isContradicted ? stamp : heardAt);
}

/** The state after a report, or undefined when something newer is known. */
export function nextState(
  before: State | undefined,
  report: StatusReport,
  now: Date,
): State | undefined {
  if (before && isOutdated(before, report, now)) return undefined;
  const heardAt = ifPlausible(report.at, now) ?? now;
  return {
    status: report.status,
    parkStatus: report.parkStatus ?? before?.parkStatus ?? null,
    lockStatus: report.lockStatus ?? before?.lockStatus ?? null,
    since: before?.status === report.status ? before.since : changedAt(before, report, heardAt),
    reportedAt: later(before?.reportedAt, heardAt),
    stampedAt: report.stampedAt ?? before?.stampedAt ?? null,
    isStamped: report.stampedAt !== undefined,
    seenAt: now,
  };
}
