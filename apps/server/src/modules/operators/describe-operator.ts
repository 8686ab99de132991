import type { OutputOf } from '@evcs/contract/endpoint';
import type { getOperator } from '@evcs/contract/operators';
import type { Scope } from '@evcs/domain/scope';
import { addDays, dayOf } from '@evcs/domain/time';
import type { Db } from '../../platform/db/db.ts';
import { presentUsage, queryUsage } from '../stats/index.ts';
import { findOperator } from './directory.ts';
import { countDailyBills } from './feed-progress.ts';

export async function describeOperator(
  db: Db,
  scope: Scope,
  id: string,
  now: Date,
): Promise<OutputOf<typeof getOperator>> {
  const range = { from: addDays(dayOf(now), -29), to: dayOf(now) };
  const operator = await findOperator(db, scope, id, now);
  const usage = await queryUsage(db, { scope, filters: { operatorId: id }, range, now });
  return {
    ...operator,
    recent: { ...range, usage: presentUsage(usage.total()) },
    dailyBills: scope.kind === 'regions' ? null : await countDailyBills(db, id, range),
  };
}
