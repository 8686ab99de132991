import { codes } from '@evcs/contract/envelope';
import { sql } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { generatePassword } from '../passwords.ts';
import { setPassword } from '../set-password.ts';
import { clearThrottle } from './throttle.ts';

/** Resets a password from the command line, for someone who is locked out. */
export async function resetPasswordByName(
  tx: Tx,
  username: string,
  now: Date,
): Promise<{ password: string; status: Row<'accounts'>['status'] }> {
  const { id, audience, status } = await tx
    .selectFrom('accounts')
    .select(['id', 'audience', 'status'])
    .where(sql`lower(username)`, '=', sql`lower(${username})`)
    .executeTakeFirstOrThrow(
      () =>
        new Refusal(codes.notFound, {
          zh: `账号 ${username} 不存在`,
          en: `there is no account named ${username}`,
        }),
    );
  const password = generatePassword();
  await setPassword(tx, id, password, now);
  await clearThrottle(tx, audience, username);
  return { password, status };
}
