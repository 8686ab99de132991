/** What the command line does to an account. Whoever runs it has the database, so no role is asked for. */
import { codes } from '@evcs/contract/envelope';
import { sql } from 'kysely';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { Refusal } from '../../platform/refusal.ts';
import { generatePassword } from './passwords.ts';
import { setPassword } from './set-password.ts';
import { clearThrottle } from './sign-in/throttle.ts';

export const findByName = (tx: Tx, username: string): Promise<Row<'accounts'>> =>
  tx
    .selectFrom('accounts')
    .selectAll()
    .where(sql`lower(username)`, '=', sql`lower(${username})`)
    .executeTakeFirstOrThrow(
      () =>
        new Refusal(codes.notFound, {
          zh: `账号 ${username} 不存在`,
          en: `there is no account named ${username}`,
        }),
    );

/** For someone who is locked out. */
export async function giveNewPassword(
  tx: Tx,
  { id, audience, username }: Row<'accounts'>,
  now: Date,
): Promise<string> {
  const password = generatePassword();
  await setPassword(tx, id, password, now);
  await clearThrottle(tx, audience, username);
  return password;
}
