import type { Tx } from '../../platform/db/db.ts';
import { hashPassword } from './passwords.ts';
import { revokeSessions } from './sign-in/sessions.ts';
import { sql } from 'kysely';

/** With the present one, this is the most that `EVCS_PASSWORD_HISTORY` can ask for. */
const hashesKept = 11;

/** Sets a password and ends the account's sessions, except the one in which its owner is making the change. */
export async function setPassword(
  tx: Tx,
  accountId: number,
  password: string,
  now: Date,
  ownSessionId?: number,
): Promise<void> {
  const passwordHash = await hashPassword(password);
  await tx
    .updateTable('accounts')
    .set({
      passwordHash,
      passwordSetAt: now,
      isPasswordGiven: ownSessionId === undefined,
      earlierPasswordHashes: sql`(password_hash || earlier_password_hashes)[:${sql.lit(hashesKept)}]`,
    })
    .where('id', '=', accountId)
    .execute();
  const cause = ownSessionId === undefined ? 'passwordReset' : 'passwordChanged';
  await revokeSessions(tx, accountId, cause, now, ownSessionId);
}
