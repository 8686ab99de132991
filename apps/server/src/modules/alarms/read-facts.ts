import type { PullKind } from '@evcs/contract/pulls';
import { addDays, dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import {
  billCounters,
  hasFeedOn,
  lastBillAt,
  lastStationPushAt,
  lastStatusAt,
} from '../operators/index.ts';
import type { FeedFacts } from './rules.ts';

const lastPullAt = (...kinds: PullKind[]) => sql<Date | null>`(
  select max(succeeded_at) from pulls where operator_id = operators.id and kind in (${sql.join(kinds)}))`;

const meanBillsOn = (days: string[]) => sql<number>`(
  select coalesce(sum(booked + held), 0)::float8 / ${sql.lit(days.length)}
  from ${billCounters} and day in (${sql.join(days)}))`;

/** Frozen operators are left out, because their messages are refused and their silence is expected. */
export function readFacts(
  db: Db,
  now: Date,
): Promise<(FeedFacts & { id: string; name: string })[]> {
  const yesterday = addDays(dayOf(now), -1);
  const lastStationPullAt = lastPullAt('changedStations', 'allStations');
  return db
    .selectFrom('operators')
    .select([
      'id',
      'name',
      sql<Date>`coalesce(access_on_at, created_at)`.as('accessOnAt'),
      lastStatusAt.as('lastStatusAt'),
      lastBillAt.as('lastBillAt'),
      sql<Date | null>`greatest(${lastStationPushAt}, ${lastStationPullAt})`.as('lastStationsAt'),
      lastPullAt('statistics').as('lastStatisticsAt'),
      meanBillsOn([yesterday]).as('billsYesterday'),
      meanBillsOn([7, 14, 21, 28].map((days) => addDays(yesterday, -days))).as('usualBills'),
    ])
    .where(hasFeedOn)
    .where('frozen', '=', false)
    .orderBy('id')
    .execute();
}
