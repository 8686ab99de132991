import { dayMs } from '@evcs/domain/time';
import type { Db } from '../../../platform/db/db.ts';
import type { Draft } from '../state-machine.ts';
import type { OpenOrder } from '../tables.ts';
import type { ProgressReport } from './report.ts';

const shortestGapMs = 2 * 60_000;
/**
 * The gap between points grows with the charge's length, so an hour keeps about 20 points and a night
 * about 45.
 */
const gapsSoFar = 10;
const keptDays = 90;

export interface Sample {
  at: Date;
  powerW: number | null;
  soc: number | null;
}

/** The point that a report adds to the curve of its order, which has already taken the report in. */
export function sampleOf(
  { sampledAt: at, plottedAt, startedAt }: Draft<OpenOrder>,
  report: ProgressReport,
): Sample | undefined {
  if (!at || (report.sampledAt && report.sampledAt < at)) return undefined;
  const elapsedMs = at.getTime() - (startedAt ?? at).getTime();
  // A start time of 1970 must not thin the curve to nothing.
  const gapMs = Math.max(shortestGapMs, elapsedMs < dayMs * 30 ? elapsedMs / gapsSoFar : 0);
  if (plottedAt && at.getTime() - plottedAt.getTime() < gapMs) return undefined;
  const sample = { at, powerW: powerOf(report), soc: report.soc || null };
  return sample.powerW === null && sample.soc === null ? undefined : sample;
}

function powerOf(report: ProgressReport): number | null {
  const { voltageA, currentA, voltageB = 0, currentB = 0, voltageC = 0, currentC = 0 } = report;
  if (voltageA === undefined || currentA === undefined) return null;
  return Math.round(Math.abs(voltageA * currentA + voltageB * currentB + voltageC * currentC));
}

export async function dropOldSamples(db: Db, now: Date): Promise<void> {
  await db
    .deleteFrom('orderSampleLog')
    .where('at', '<', new Date(now.getTime() - keptDays * dayMs))
    .execute();
}
