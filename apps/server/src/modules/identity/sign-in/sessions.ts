import { createHmac, hash, randomBytes } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import type { Text } from '@evcs/domain/text';
import { minutesAfter } from '@evcs/domain/time';
import { type Config, readConfig } from '../../../platform/config.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { Refusal, TokenRefreshed } from '../../../platform/refusal.ts';
import type { SignInStep } from '@evcs/contract/endpoint';
import { sql } from 'kysely';
import type { Caller } from '../../../platform/viewer.ts';

/**
 * A session's last use is written only this often, because writing it on every call would turn each read
 * into a write.
 */
const noteUseEveryMinutes = 1;
/** A wall display's session lasts a year, because nobody stands there to sign it in again. */
const displayHours = 365 * 24;

type Revocation = NonNullable<Row<'sessions'>['revokedFor']>;

const revocations: Record<Revocation, Text> = {
  disabled: {
    zh: '您的账号已被停用，如有疑问请联系管理员',
    en: 'Your account was disabled. Ask an administrator if you need it',
  },
  passwordReset: {
    zh: '管理员已重置您的密码，请使用新密码登录',
    en: 'An administrator reset your password. Sign in with the new one',
  },
  passwordChanged: {
    zh: '您的密码已在别处修改，请使用新密码登录',
    en: 'Your password was changed elsewhere. Sign in with the new one',
  },
  factorChanged: {
    zh: '您的动态口令已变更，请重新登录',
    en: 'Your second factor was changed. Sign in again',
  },
  securityLevel: {
    zh: '平台已启用三级安全要求。请重新登录，并按提示设置动态口令',
    en: 'The platform now requires a second factor. Sign in again, and you will be shown how to add one',
  },
  signedOut: {
    zh: '管理员已让您退出登录，请重新登录',
    en: 'An administrator signed you out. Sign in again',
  },
};

const steps: Record<SignInStep, Text> = {
  code: { zh: '输入动态口令', en: 'give the code of your second factor' },
  password: { zh: '修改密码', en: 'change your password' },
  enrol: { zh: '设置动态口令', en: 'add a second factor' },
};
/** A password alone is worth nothing after this time. */
const codeWithinMinutes = 10;

export const hashOf = (token: string): string => hash('sha256', token);
export const randomText = (): string => randomBytes(32).toString('base64url');

export async function startSession(
  db: Db,
  accountId: number,
  now: Date,
  config: Config = readConfig({}),
  stepsLeft: SignInStep[] = [],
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
      steps: stepsLeft,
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

/** A key acts for an account, but must not change how that account signs in. */
export function requireSession({ sessionId }: Caller): number {
  if (sessionId !== null) return sessionId;
  throw new Refusal(codes.forbidden, {
    zh: '此操作须本人登录，不能使用 API 密钥',
    en: 'This needs a sign-in, and not an API key',
  });
}

export async function finishStep(db: Db, sessionId: number, step: SignInStep): Promise<void> {
  await db
    .updateTable('sessions')
    .set({ steps: sql`array_remove(steps, ${step})` })
    .where('id', '=', sessionId)
    .execute();
}

export async function endSession(db: Db, sessionId: number): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', sessionId).execute();
}

/** Ends an account's sessions. Their next call gets 416, with the cause. */
export async function revokeSessions(
  db: Db,
  accountId: number,
  revokedFor: Revocation,
  now: Date,
  exceptSessionId = 0,
): Promise<void> {
  await db
    .updateTable('sessions')
    .set({ revokedAt: now, revokedFor })
    .where('accountId', '=', accountId)
    .where('id', '<>', exceptSessionId)
    .execute();
}

/**
 * Refuses a token that is unknown, of another console, expired or revoked, and replaces an old one.
 * A background call is one that the console makes by itself, and does not keep an idle sign-in alive.
 */
export async function resumeSession(
  db: Db,
  audience: Audience,
  token: string,
  now: Date,
  { isBackground = false, step }: { isBackground?: boolean; step?: SignInStep | undefined } = {},
): Promise<Pick<Caller, 'sessionId' | 'accountId' | 'step'>> {
  const tokenHash = hashOf(token);
  const session = await db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.accountId')
    .selectAll('sessions')
    .select('status')
    // A duplicated browser tab holds a copy of the token, and may come back long after it was replaced.
    .where((eb) => eb('tokenHash', '=', tokenHash).or('previousTokenHash', '=', tokenHash))
    .where('audience', '=', audience)
    .executeTakeFirst();
  const isOlder = (time: Date, minutes: number): boolean => minutesAfter(time, minutes) < now;

  if (!session) {
    throw new Refusal(codes.signedOut, {
      zh: '未登录或登录已过期，请重新登录',
      en: 'You are not signed in, or your sign-in has expired',
    });
  }
  const [next] = session.steps;
  if (
    session.expiresAt <= now ||
    (next === 'code' && isOlder(session.createdAt, codeWithinMinutes))
  ) {
    throw new Refusal(codes.signedOut, {
      zh: '本次登录已达到最长时限，请重新登录',
      en: 'Your sign-in reached its time limit. Sign in again',
    });
  }
  if (isOlder(session.lastUsedAt, session.idleMinutes)) {
    throw new Refusal(codes.signedOut, {
      zh: `超过 ${session.idleMinutes} 分钟未操作，已自动退出，请重新登录`,
      en: `You were signed out after ${session.idleMinutes} minutes without use. Sign in again`,
    });
  }
  if (session.status !== 'active') throw new Refusal(codes.revoked, revocations.disabled);
  if (session.revokedAt) {
    throw new Refusal(codes.revoked, revocations[session.revokedFor ?? 'signedOut']);
  }
  if (next && next !== step) {
    throw new Refusal(codes.signedOut, {
      zh: `登录尚未完成，还需${steps[next].zh}。程序请使用 API 密钥`,
      en: `Your sign-in is not complete: ${steps[next].en}. A program should use an API key`,
    });
  }

  const update = db
    .updateTable('sessions')
    .where('tokenHash', '=', tokenHash)
    .set(isBackground ? {} : { lastUsedAt: now });
  if (session.tokenHash !== tokenHash || isOlder(session.tokenIssuedAt, session.tokenMinutes)) {
    // The next token is derived from the old one, so that every call in flight gets the same token although
    // none is stored.
    const successor = createHmac('sha256', session.rotationSecret)
      .update(token)
      .digest('base64url');
    await update
      .set({ tokenHash: hashOf(successor), previousTokenHash: tokenHash, tokenIssuedAt: now })
      .execute();
    throw new TokenRefreshed(successor);
  }
  if (!isBackground && isOlder(session.lastUsedAt, noteUseEveryMinutes)) await update.execute();
  return { sessionId: session.id, accountId: session.accountId, step: next };
}
