import type { Db } from '../../../platform/db/db.ts';
import { firstOrderDay } from './range.ts';
import { timeOf, type Window } from './windows.ts';

/** The present, and when the first order's day and month began. */
export interface Clock {
  now: number;
  recordsFrom: number;
  firstMonthFrom: number;
}

export async function readClock(db: Db, now: Date): Promise<Clock> {
  const firstDay = (await firstOrderDay(db)) ?? '9999-01-01';
  return {
    now: now.getTime(),
    recordsFrom: timeOf(firstDay),
    firstMonthFrom: timeOf(`${firstDay.slice(0, 7)}-01`),
  };
}

/** Before the records began, and in the future, a lack of orders says nothing. */
export const isRecorded = ({ from, until }: Window, { now, recordsFrom }: Clock): boolean =>
  until > recordsFrom && from <= now;
