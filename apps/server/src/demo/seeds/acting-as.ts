import { everything, type Scope } from '@evcs/domain/scope';
import type { Acting } from '../../modules/identity/index.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Services } from '../../platform/services.ts';

/** Gives the context in which one of the demo's accounts acts at a time. */
export async function actingAs(
  db: Db,
  { jobs, province }: Services,
  username: string,
  at: Date,
  scope: Scope = everything,
): Promise<Acting> {
  const { id } = await db
    .selectFrom('accounts')
    .select('id')
    .where('username', '=', username)
    .executeTakeFirstOrThrow();
  return {
    caller: { accountId: id },
    viewer: { scope, permissions: [], language: 'zh' },
    province,
    jobs,
    now: () => at,
  };
}
