import type { FirstStep } from '@evcs/contract/first-steps';
import { operatorAccessStatus } from '@evcs/domain/enums';
import type { Scope } from '@evcs/domain/scope';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';

const any = (rows: RawBuilder<unknown>) => sql<boolean>`exists (select from ${rows})`;

export async function readFirstSteps(db: Db, scope: Scope): Promise<FirstStep[]> {
  if (scope.kind !== 'everything') return [];
  const has = await db
    .selectNoFrom([
      any(sql`operators`).as('operator'),
      any(sql`operators where access_status = ${operatorAccessStatus.code.on}`).as('access'),
      any(sql`stations`).as('stations'),
      any(sql`order_keys`).as('orders'),
      any(sql`accounts where audience = 'government' and status <> 'requested'
        and (scope is not null or department_id is not null)`).as('officials'),
    ])
    .executeTakeFirstOrThrow();
  return [
    { key: 'operator', done: has.operator },
    // A file can be imported even while its operator's access is off.
    { key: 'connection', done: has.access || has.stations || has.orders },
    { key: 'stations', done: has.stations },
    { key: 'orders', done: has.orders },
    { key: 'officials', done: has.officials },
  ];
}
