import type { PullKind } from '@evcs/contract/pulls';
import type { Insertable } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';

type Change = Omit<Insertable<Tables['pulls']>, 'operatorId' | 'kind'>;

/** What the change leaves out stays as it was. */
export async function recordPull(
  db: Db,
  operatorId: string,
  kind: PullKind,
  change: Change,
): Promise<void> {
  await db
    .insertInto('pulls')
    .values({ operatorId, kind, ...change })
    .onConflict((conflict) => conflict.columns(['operatorId', 'kind']).doUpdateSet(change))
    .execute();
}
