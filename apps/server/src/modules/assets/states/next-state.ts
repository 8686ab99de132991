import { dayMs } from '@evcs/domain/time';
import type { Row } from '../../../platform/db/tables/index.ts';

export const historyDays = 400;

export interface StatusReport {
  connectorCode: string;
  status: number;
  parkStatus?: number;
  lockStatus?: number;
  /** When it was true. Without one it is the newest. */
  at?: Date;
}

export type State = Omit<Row<'connectorStates'>, 'connectorId'>;

/** A time in the future, or before any history that is kept, comes from a wrong clock. */
export const believedTime = ({ at }: StatusReport, now: Date): Date =>
  at && at <= now && now.getTime() - at.getTime() < historyDays * dayMs ? at : now;

/** The state after a report, or undefined when something newer is known. */
export function nextState(
  before: State | undefined,
  report: StatusReport,
  now: Date,
): State | undefined {
  if (before && report.at && report.at < before.reportedAt) return undefined;
  const believed = believedTime(report, now);
  // Another server's clock may be a little ahead of this one's.
  const reportedAt = before && before.reportedAt > believed ? before.reportedAt : believed;
  return {
    status: report.status,
    parkStatus: report.parkStatus ?? before?.parkStatus ?? null,
    lockStatus: report.lockStatus ?? before?.lockStatus ?? null,
    since: before?.status === report.status ? before.since : reportedAt,
    reportedAt,
    seenAt: now,
  };
}
