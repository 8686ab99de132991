import type { OutputOf } from '@evcs/contract/endpoint';
import type { getOperator } from '@evcs/contract/operators';
import type { Scope } from '@evcs/domain/scope';
import { addDays, dayOf } from '@evcs/domain/time';
import type { Db } from '../../platform/db/db.ts';
import { sumUsage } from '../stats/index.ts';
import { findOperator } from './directory.ts';
import { countDailyBills } from './feed-progress.ts';

export async function describeOperator(
  db: Db,
  scope: Scope,
  id: string,
  now: Date,
): Promise<OutputOf<typeof getOperator>> {
  const range = { from: addDays(dayOf(now), -29), to: dayOf(now) };
  return {
    ...(await findOperator(db, scope, id, now)),
    recent: { ...range, usage: await sumUsage(db, scope, { operatorId: id, ...range }) },
    dailyBills: scope.kind === 'regions' ? null : await countDailyBills(db, id, range),
  };
}
