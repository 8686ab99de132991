import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { credentials, type signIn } from '@evcs/contract/session';
import type { Audience } from '@evcs/domain/audiences';
import { sql } from 'kysely';
import { parseInput } from '../../platform/parse-input.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { isDemoPasswordFromAfar } from './demo-password.ts';
import { verifyPassword } from './passwords.ts';
import { startSession } from './sessions.ts';
import { decryptCredentials } from './sign-in-key.ts';

/** The same answer for a wrong password, an unknown name, the wrong console and a bad ciphertext. */
const wrongCredentials = (): Refusal =>
  new Refusal(codes.signedOut, { zh: '用户名或密码错误', en: 'The username or password is wrong' });

export async function signInWithPassword(
  services: Services,
  { audience, address }: { audience: Audience; address: string },
  input: ParsedInputOf<typeof signIn>,
): Promise<{ token: string }> {
  const { db, now } = services;
  const given =
    input.param === undefined
      ? parseInput(credentials, input)
      : await decryptCredentials(services, input.param);
  const account = await db
    .selectFrom('accounts')
    .select(['id', 'passwordHash', 'status'])
    .where(sql`lower(username)`, '=', sql`lower(${given?.username ?? ''})`)
    .where('audience', '=', audience)
    .executeTakeFirst();

  const password = given?.password ?? '';
  const isRight = await verifyPassword(password, account?.passwordHash);
  if (!account || !isRight || isDemoPasswordFromAfar(services, password, address))
    throw wrongCredentials();
  if (account.status !== 'active') {
    throw new Refusal(codes.signedOut, {
      zh: '该账号已停用，请联系管理员',
      en: 'This account is disabled; ask an administrator',
    });
  }
  return { token: await startSession(db, account.id, now()) };
}
