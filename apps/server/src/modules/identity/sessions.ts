import { createHmac, hash, randomBytes } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import { minutesAfter } from '@evcs/domain/time';
import { type Config, readConfig } from '../../platform/config.ts';
import type { Db } from '../../platform/db/db.ts';
import { Refusal, TokenRefreshed } from '../../platform/refusal.ts';

/** Noting every call would turn each read into a write. */
const noteUseEveryMinutes = 1;
/** Nobody stands at a wall display to sign it in again. */
const displayHours = 365 * 24;

const hashOf = (token: string): string => hash('sha256', token);
const randomText = (): string => randomBytes(32).toString('base64url');

export async function startSession(
  db: Db,
  accountId: number,
  now: Date,
  config: Config = readConfig({}),
): Promise<string> {
  await db.deleteFrom('sessions').where('expiresAt', '<', now).execute();
  const { username } = await db
    .selectFrom('accounts')
    .select('username')
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  const isDisplay = config.EVCS_DISPLAY_ACCOUNTS.includes(username.toLowerCase());
  const token = randomText();
  await db
    .insertInto('sessions')
    .values({
      accountId,
      tokenHash: hashOf(token),
      rotationSecret: randomText(),
      tokenIssuedAt: now,
      tokenMinutes: config.EVCS_TOKEN_MINUTES,
      idleMinutes: config.EVCS_SESSION_IDLE_MINUTES,
      createdAt: now,
      lastUsedAt: now,
      expiresAt: minutesAfter(now, (isDisplay ? displayHours : config.EVCS_SESSION_MAX_HOURS) * 60),
    })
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

/** Refuses a token that is unknown, of another console, expired or revoked, and replaces an old one. */
export async function resumeSession(
  db: Db,
  audience: Audience,
  token: string,
  now: Date,
): Promise<{ sessionId: number; accountId: number }> {
  const tokenHash = hashOf(token);
  const session = await db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.accountId')
    .selectAll('sessions')
    .select('status')
    // A duplicated browser tab holds a copy of the token, and may come back long after it was replaced.
    .where((eb) => eb('tokenHash', '=', tokenHash).or('previousTokenHash', '=', tokenHash))
    .where('audience', '=', audience)
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  const isOlder = (time: Date, minutes: number): boolean => minutesAfter(time, minutes) < now;

  if (!session || isOlder(session.lastUsedAt, session.idleMinutes)) {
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

  const update = db
    .updateTable('sessions')
    .where('tokenHash', '=', tokenHash)
    .set({ lastUsedAt: now });
  if (session.tokenHash !== tokenHash || isOlder(session.tokenIssuedAt, session.tokenMinutes)) {
    // Derived, so that every call in flight gets the same one though no token is stored.
    const next = createHmac('sha256', session.rotationSecret).update(token).digest('base64url');
    await update
      .set({ tokenHash: hashOf(next), previousTokenHash: tokenHash, tokenIssuedAt: now })
      .execute();
    throw new TokenRefreshed(next);
  }
  if (isOlder(session.lastUsedAt, noteUseEveryMinutes)) await update.execute();
  return { sessionId: session.id, accountId: session.accountId };
}
