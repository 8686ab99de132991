import type { Audience } from '@evcs/domain/audiences';
import type { Scope } from '@evcs/domain/scope';
import { insertMany } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { usernameTaken } from './access/refusals.ts';
import { hashPassword } from './passwords.ts';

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
    .values({ ...account, passwordHash: await hashPassword(password), createdAt: now })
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
