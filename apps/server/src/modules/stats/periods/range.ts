import { addDays, dayOf, daysBetween, type Period } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { DayRange } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import { badField } from '../../../platform/refusal.ts';

export type Range = Required<DayRange>;

const maxDays: Record<Period, number> = {
  year: 36_600,
  quarter: 11_000,
  month: 11_000,
  week: 3660,
  day: 1100,
  hour: 62,
};

function checked({ from, to }: Range, limit: number): Range {
  if (from > to) {
    throw badField('from', { zh: '开始日期不能晚于今天', en: 'The range starts after today' });
  }
  if (daysBetween(from, to) >= limit) {
    throw badField('to', {
      zh: `此统计的日期范围不能超过 ${limit} 天`,
      en: `For these figures, a range can span at most ${limit} days`,
    });
  }
  return { from, to };
}

/** The day on which the platform's records begin. */
async function firstOrderDay(db: Db): Promise<string | undefined> {
  const { rows } = await sql<{ day: string }>`
    select starts_at::date as day from city_usage
    where grain = 'day' and orders > 0 order by starts_at limit 1`.execute(db);
  return rows[0]?.day;
}

/** A range that is left open runs to today, from as far back as the records and the period allow. */
export async function rangeOfStats(
  db: Db,
  { period, from, to: last }: DayRange & { period: Period },
  now: Date,
): Promise<Range> {
  const to = last ?? dayOf(now);
  const limit = maxDays[period];
  if (from) return checked({ from, to }, limit);
  const first = (await firstOrderDay(db)) ?? to;
  return { from: addDays(to, -Math.min(Math.max(daysBetween(first, to), 0), limit - 1)), to };
}

/** Checks a range for figures that are stored by station and day. It defaults to the last `days` days. */
export function recentRange(
  { from, to: last }: DayRange,
  days: number,
  now: Date,
  limit = 366,
): Range {
  const to = last ?? dayOf(now);
  return checked({ from: from ?? addDays(to, 1 - days), to }, limit);
}
