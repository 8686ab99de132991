import { everything } from '@evcs/domain/scope';
import { sql } from 'kysely';
import type { Tx } from '../../platform/db/db.ts';
import { createAccount } from './create-account.ts';

/** Creates the account `admin` in an installation that has no accounts. Returns whether it did. */
export async function ensureAdministrator(tx: Tx, password: string, now: Date): Promise<boolean> {
  await sql`select pg_advisory_xact_lock(hashtext('evcs first account'))`.execute(tx);
  if (await tx.selectFrom('accounts').select('id').limit(1).executeTakeFirst()) return false;
  await createAccount(
    tx,
    {
      audience: 'operations',
      username: 'admin',
      displayName: 'admin',
      password,
      roles: ['admin'],
      scope: everything,
    },
    now,
  );
  return true;
}
