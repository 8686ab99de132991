import { codes } from '@evcs/contract/envelope';
import { holdsScope, nowhere } from '@evcs/domain/scope';
import { dayOf, minutesAfter } from '@evcs/domain/time';
import { recordRefusal } from '../../../platform/audit.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { selectGrants } from '../access/grants.ts';
import type { AnonymousContext } from '../sign-in/context.ts';
import { hashOf } from '../sign-in/sessions.ts';
import { isLocked, lockedCause, noteUse } from '../unused.ts';

/** No sign-in's token has a full stop. */
export const keyPrefix = 'evcs.';

/** Finds the key behind a token, or refuses it with the cause. */
export async function resumeKey(context: AnonymousContext, token: string) {
  const { db, audience, address, province, config } = context;
  const now = context.now();
  const key = await selectGrants(db)
    .innerJoin('apiKeys', 'apiKeys.accountId', 'accounts.id')
    .select([
      'apiKeys.id as keyId',
      'apiKeys.name',
      'apiKeys.permissions',
      'apiKeys.scope',
      'endsOn',
      'usedAt',
      'revokedAt',
      'status',
    ])
    .select(isLocked(config, now).as('isLocked'))
    .where('tokenHash', '=', hashOf(token))
    .where('accounts.audience', '=', audience)
    .executeTakeFirst();
  if (!key)
    throw new Refusal(codes.signedOut, {
      zh: '本平台没有这个 API 密钥',
      en: 'This console has no such API key',
    });

  const cause = [
    key.revokedAt && { zh: 'API 密钥已被吊销', en: 'The API key was revoked' },
    key.endsOn < dayOf(now) && {
      zh: `API 密钥已于 ${key.endsOn} 到期`,
      en: `The API key ended on ${key.endsOn}`,
    },
    key.status !== 'active' && {
      zh: 'API 密钥所属的账号已停用',
      en: "The API key's account is disabled",
    },
    key.isLocked && lockedCause(config),
    !holdsScope(province, key.scopeInForce ?? nowhere, key.scope) && {
      zh: 'API 密钥的数据范围已超出其账号的范围，请重新创建',
      en: "The API key's scope is now beyond its account's. Create a new key",
    },
  ].find((found) => found && typeof found === 'object');
  if (cause && typeof cause === 'object') {
    const actor = {
      accountId: key.id,
      username: key.username,
      apiKey: key.name,
      audience,
      address,
    };
    await recordRefusal(context, {
      kind: 'refusal',
      actor,
      action: { zh: '使用 API 密钥', en: 'Use an API key' },
      detail: cause,
    });
    throw new Refusal(codes.revoked, cause);
  }
  // Writing this on every call would turn each read into a write.
  if (!key.usedAt || minutesAfter(key.usedAt, 1) < now) {
    await db.updateTable('apiKeys').set({ usedAt: now }).where('id', '=', key.keyId).execute();
    await noteUse(db, key.id, now);
  }
  return key;
}
