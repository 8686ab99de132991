import type { Audience } from '@evcs/domain/audiences';
import { everything, type Scope } from '@evcs/domain/scope';
import { sql } from 'kysely';
import { insertMany } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { usernameTaken } from './access/refusals.ts';
import { hashPassword } from './passwords.ts';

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

type Details = Pick<
  Row<'accounts'>,
  'status' | 'departmentId' | 'phone' | 'email' | 'idNumber' | 'requestNote' | 'oidcSubject'
>;

export interface NewAccount extends Partial<Details> {
  audience: Audience;
  username: string;
  displayName: string;
  password: string;
  roles: readonly string[];
  /** An account without a scope takes its department's. */
  scope: Scope | null;
}

export async function createAccount(
  tx: Tx,
  { password, roles, ...account }: NewAccount,
  now: Date,
): Promise<number> {
  const { id } = await tx
    .insertInto('accounts')
    .values({
      ...account,
      passwordHash: await hashPassword(password),
      isPasswordGiven: true,
      createdAt: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(usernameTaken);
  await insertMany(
    tx,
    'accountRoles',
    roles.map((roleCode) => ({ accountId: id, roleCode })),
  );
  return id;
}
