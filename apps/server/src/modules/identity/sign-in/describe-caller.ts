import { hash } from 'node:crypto';
import type { OutputOf } from '@evcs/contract/endpoint';
import type { getUserInfo } from '@evcs/contract/session';
import { type Audience, audienceProfiles } from '@evcs/domain/audiences';
import type { Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import type { Db } from '../../../platform/db/db.ts';
import { readAsDataUrl } from '../../../platform/files.ts';
import type { Services } from '../../../platform/services.ts';
import { type Caller, nameOfRegion } from '../../../platform/viewer.ts';
import { isLevelThree } from '../../../platform/config.ts';

/** A digest of everything that decides which screens and records an account has. */
export async function readAccessStamp(
  db: Db,
  audience: Audience,
  { roles, permissions, scope }: Caller,
): Promise<string> {
  const menus = await db
    .selectFrom('menus')
    .selectAll()
    .where('audience', '=', audience)
    .orderBy('path')
    .execute();
  return hash('sha256', JSON.stringify([roles, permissions, scope, menus]), 'base64url');
}

export async function describeCaller(
  services: Services,
  caller: Caller,
  audience: Audience,
  language: Language,
): Promise<OutputOf<typeof getUserInfo>> {
  const { accountId, username, roles, permissions, scope } = caller;
  const { config } = services;
  const { avatarId } = await services.db
    .selectFrom('accounts')
    .select('avatarId')
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  return {
    userName: username,
    idleMinutes:
      isLevelThree(config) && !config.EVCS_DISPLAY_ACCOUNTS.includes(username.toLowerCase())
        ? config.EVCS_SESSION_IDLE_MINUTES
        : null,
    avatar: (await readAsDataUrl(services.db, avatarId)) ?? '',
    roles,
    ability: permissions,
    permissions,
    systemcode: String(audienceProfiles[audience].systemCode),
    scope: { kind: scope.kind, name: await nameOfScope(services, scope, language) },
    accessStamp: await readAccessStamp(services.db, audience, caller),
  };
}

export async function nameOfScope(
  { db, province }: Services,
  scope: Scope,
  language: Language,
): Promise<string> {
  if (scope.kind === 'everything') return province.name[language];
  if (scope.kind === 'regions') {
    return scope.regionCodes
      .map((code) => nameOfRegion(code, language))
      .join(language === 'zh' ? '、' : ', ');
  }
  const operator = await db
    .selectFrom('operators')
    .select('name')
    .where('id', '=', scope.operatorId)
    .executeTakeFirst();
  return operator?.name ?? scope.operatorId;
}
