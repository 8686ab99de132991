/** Time-based one-time passwords (RFC 6238), and the recovery codes that stand in for them. */
import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import type { Db } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import type { Services } from '../../../platform/services.ts';
import { hashOf } from '../sign-in/sessions.ts';

export const findSecondFactor = (db: Db, accountId: number) =>
  db
    .selectFrom('secondFactors')
    .selectAll()
    .where('accountId', '=', accountId)
    .where('confirmedAt', 'is not', null)
    .executeTakeFirst();

const plain = (code: string) => code.normalize('NFKC').replaceAll(/[\s-]/g, '').toLowerCase();

/** Each has 80 random bits, so a quick hash is enough to store it by. */
export function newRecoveryCodes() {
  const recoveryCodes = Array.from({ length: 10 }, () =>
    randomBytes(10)
      .toString('hex')
      .replaceAll(/(.{5})(?!$)/g, '$1-'),
  );
  return { recoveryCodes, recoveryHashes: recoveryCodes.map((code) => hashOf(plain(code))) };
}

/** Uses a code up, and says which kind it was. The app's clock may be 30 seconds off. */
export async function spendCode(
  { db, vault, now }: Services,
  factor: Row<'secondFactors'>,
  typed: string,
): Promise<'app' | 'recovery' | undefined> {
  const code = plain(typed);
  const update = db
    .updateTable('secondFactors')
    .where('accountId', '=', factor.accountId)
    .where('secretSealed', '=', factor.secretSealed)
    .returning('accountId');
  if (!/^\d{6}$/.test(code)) {
    const spent = await update
      .set({ recoveryHashes: sql`array_remove(recovery_hashes, ${hashOf(code)})` })
      .where(sql<boolean>`${hashOf(code)} = any(recovery_hashes)`)
      .executeTakeFirst();
    return spent && 'recovery';
  }
  const totp = new TOTP({ secret: Secret.fromBase32(vault.open(factor.secretSealed)) });
  const timestamp = now().getTime();
  const offset = totp.validate({ token: code, timestamp, window: 1 });
  if (offset === null) return undefined;
  const lastCounter = totp.counter({ timestamp }) + offset;
  return (
    (await update.set({ lastCounter }).where('lastCounter', '<', lastCounter).executeTakeFirst()) &&
    'app'
  );
}
