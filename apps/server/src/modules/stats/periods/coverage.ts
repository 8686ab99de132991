import type { Db } from '../../../platform/db/db.ts';
import { firstOrderDay } from './range.ts';
import { timeOf, type Window } from './windows.ts';

/** The time that the records cover: from the first order's day, or its month, until now. */
export interface Coverage {
  now: number;
  recordsFrom: number;
  firstMonthFrom: number;
}

export async function readCoverage(db: Db, now: Date): Promise<Coverage> {
  const firstDay = (await firstOrderDay(db)) ?? '9999-01-01';
  return {
    now: now.getTime(),
    recordsFrom: timeOf(firstDay),
    firstMonthFrom: timeOf(`${firstDay.slice(0, 7)}-01`),
  };
}

/** Before the records began, and in the future, a lack of orders says nothing. */
export const isRecorded = ({ from, until }: Window, { now, recordsFrom }: Coverage): boolean =>
  until > recordsFrom && from <= now;
