import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import type { Keys } from '@evcs/cec102';
import { minuteMs } from '@evcs/domain/time';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { tidyMessages } from '../messages/index.ts';

export const tidyFeedJob = jobKind({
  name: 'tidy-message-log',
  label: { zh: '清理过期报文和令牌', en: 'Drop old messages and tokens' },
  timeoutSeconds: 600,
  retries: 3,
  schedule: '3 * * * *',
});

export async function tidyFeed(db: Db, keptDays: number, now: Date): Promise<void> {
  await db.deleteFrom('feedTokens').where('expiresAt', '<=', now).execute();
  await tidyMessages(db, keptDays, now);
}

export const tokenSeconds = 7200;

const digestOf = (text: string) => hash('sha256', text, 'buffer');
const hashOf = (token: string) => hash('sha256', token);

export const isOperatorSecret = (given: string, keys: Keys): boolean =>
  timingSafeEqual(digestOf(given), digestOf(keys.operatorSecret));

/**
 * A token is derived from the operator's secrets and the current minute. A client that asks before
 * every call therefore adds one row a minute, and no token has to be revoked to make room.
 */
export async function issueToken(
  db: Db,
  operatorId: string,
  keys: Keys,
  now: Date,
): Promise<string> {
  const minute = Math.floor(now.getTime() / minuteMs);
  const token = createHmac('sha256', keys.operatorSecret + keys.sigSecret + keys.dataSecret)
    .update(`token ${operatorId} ${minute}`)
    .digest('hex');
  const expiresAt = new Date((minute + 1) * minuteMs + tokenSeconds * 1000);
  await db
    .insertInto('feedTokens')
    .values({ tokenHash: hashOf(token), operatorId, expiresAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return token;
}

/** What each of these tokens grants, if it was issued. */
export async function findTokens(db: Db, tokens: string[]) {
  const byHash = new Map(tokens.map((token) => [hashOf(token), token]));
  const grants = await db
    .selectFrom('feedTokens')
    .selectAll()
    .where(isAnyOf('tokenHash', byHash.keys()))
    .execute();
  return new Map(grants.map(({ tokenHash, ...grant }) => [byHash.get(tokenHash) ?? '', grant]));
}
