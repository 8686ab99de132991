import { everything } from '@evcs/domain/scope';
import { createAccount, type NewAccount } from '../modules/identity/create-account.ts';
import { verifyPassword } from '../modules/identity/passwords.ts';
import type { Tx } from '../platform/db/db.ts';
import { leadingOperator } from './world/operators.ts';
import { setPassword } from '../modules/identity/set-password.ts';

export const accounts: (Omit<NewAccount, 'password'> & { description: string })[] = [
  {
    username: 'admin',
    audience: 'operations',
    displayName: '演示管理员',
    roles: ['admin'],
    scope: everything,
    description: 'administrator',
  },
  {
    username: 'finance',
    audience: 'operations',
    displayName: '演示财务',
    roles: ['finance'],
    scope: everything,
    description: 'finance staff',
  },
  {
    username: 'gov',
    audience: 'government',
    displayName: '演示省级监管',
    roles: ['government'],
    scope: everything,
    description: 'the whole province',
  },
  {
    username: 'gov-city',
    audience: 'government',
    displayName: '演示杭州监管',
    roles: ['government'],
    scope: { kind: 'regions', regionCodes: ['330100'] },
    description: 'Hangzhou only',
  },
  {
    username: 'operator',
    audience: 'operator',
    displayName: '演示运营商',
    roles: ['operator'],
    scope: { kind: 'operator', operatorId: leadingOperator.id },
    description: `operator ${leadingOperator.id} only`,
  },
];

/**
 * The accounts take this start's password. Otherwise a demo first run on loopback would still accept
 * the default one after it was opened to a network.
 */
export async function seedAccounts(tx: Tx, password: string, now: Date): Promise<void> {
  for (const { description: _, ...account } of accounts) {
    const stored = await tx
      .selectFrom('accounts')
      .select(['id', 'passwordHash'])
      .where('username', '=', account.username)
      .executeTakeFirst();
    if (!stored) await createAccount(tx, { ...account, password }, now);
    else if (!(await verifyPassword(password, stored.passwordHash))) {
      await setPassword(tx, stored.id, password, now);
    }
  }
}
