import { dayMs, minuteMs } from '@evcs/domain/time';
import type { Row } from '../../../platform/db/tables.ts';

export const historyDays = 400;
/** An operator's clock may run a little ahead of ours. */
const clockSkewMs = 5 * minuteMs;

export interface StatusReport {
  connectorCode: string;
  /** Some reports say where the connector is. */
  stationCode?: string;
  pileCode?: string;
  status: number;
  parkStatus?: number;
  lockStatus?: number;
  /** When the status was true. A report without a time is taken as the newest. */
  at?: Date;
  /** Whether `at` was rounded to a whole second, and so stands for any moment in that second. */
  isRounded?: boolean;
}

export type State = Omit<Row<'connectorStates'>, 'connectorId'>;

/** A time in the future, or before any history that is kept, comes from a wrong clock. */
export const trustedTime = ({ at }: StatusReport, now: Date): Date =>
  at && at <= now && now.getTime() - at.getTime() < historyDays * dayMs ? at : now;

const later = (known: Date | undefined, time: Date): Date => (known && known > time ? known : time);

/** The state after a report, or undefined when something newer is known. */
export function nextState(
  before: State | undefined,
  report: StatusReport,
  now: Date,
): State | undefined {
  const { at, isRounded } = report;
  if (before && at && at.getTime() + (isRounded ? 999 : 0) < before.reportedAt.getTime()) {
    return undefined;
  }
  // Even a wrong clock puts its own reports in the right order.
  const claimed = at && at.getTime() <= now.getTime() + clockSkewMs ? at : now;
  return {
    status: report.status,
    parkStatus: report.parkStatus ?? before?.parkStatus ?? null,
    lockStatus: report.lockStatus ?? before?.lockStatus ?? null,
    since:
      before?.status === report.status
        ? before.since
        : later(before?.since, trustedTime(report, now)),
    reportedAt: later(before?.reportedAt, claimed),
    seenAt: now,
  };
}
