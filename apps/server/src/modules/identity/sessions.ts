import { hash, randomBytes } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import { hourMs } from '@evcs/domain/time';
import type { Db } from '../../platform/db/db.ts';
import { Refusal } from '../../platform/refusal.ts';

const idleLimitMs = 2 * hourMs;
const absoluteLimitMs = 24 * hourMs;
/** Noting every call would turn each read into a write. */
const noteUseEveryMs = 60_000;

const hashOf = (token: string): string => hash('sha256', token);

export async function startSession(db: Db, accountId: number, now: Date): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('sessions')
    .values({ accountId, tokenHash: hashOf(token), createdAt: now, lastUsedAt: now })
    .execute();
  return token;
}

export async function endSession(db: Db, sessionId: number): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', sessionId).execute();
}

/** Their next call answers 416. */
export async function revokeSessions(
  db: Db,
  accountId: number,
  now: Date,
  exceptSessionId = 0,
): Promise<void> {
  await db
    .updateTable('sessions')
    .set({ revokedAt: now })
    .where('accountId', '=', accountId)
    .where('id', '<>', exceptSessionId)
    .execute();
}

/** Refuses a token that is unknown, of another console, expired or revoked. */
export async function resumeSession(
  db: Db,
  audience: Audience,
  token: string,
  now: Date,
): Promise<{ sessionId: number; accountId: number }> {
  const session = await db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.accountId')
    .select(['sessions.id', 'accountId', 'sessions.createdAt', 'lastUsedAt', 'revokedAt', 'status'])
    .where('tokenHash', '=', hashOf(token))
    .where('audience', '=', audience)
    .executeTakeFirst();
  const age = (since: Date): number => now.getTime() - since.getTime();

  if (
    !session ||
    age(session.lastUsedAt) > idleLimitMs ||
    age(session.createdAt) > absoluteLimitMs
  ) {
    throw new Refusal(codes.signedOut, {
      zh: '未登录或登录已过期，请重新登录',
      en: 'You are not signed in, or your sign-in has expired',
    });
  }
  if (session.revokedAt || session.status !== 'active') {
    throw new Refusal(codes.revoked, {
      zh: '登录已被撤销，请重新登录',
      en: 'Your sign-in was revoked; sign in again',
    });
  }
  if (age(session.lastUsedAt) > noteUseEveryMs) {
    await db
      .updateTable('sessions')
      .set({ lastUsedAt: now })
      .where('id', '=', session.id)
      .execute();
  }
  return { sessionId: session.id, accountId: session.accountId };
}
