import type { OutputOf } from '@evcs/contract/endpoint';
import type { getUserInfo } from '@evcs/contract/session';
import { type Audience, audienceProfiles } from '@evcs/domain/audiences';
import type { Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import type { Services } from '../../platform/services.ts';
import { nameOfRegion } from '../../platform/viewer.ts';
import type { Caller } from './authenticate.ts';

export async function describeCaller(
  services: Services,
  { username, roles, permissions, scope }: Caller,
  audience: Audience,
  language: Language,
): Promise<OutputOf<typeof getUserInfo>> {
  return {
    userName: username,
    avatar: '',
    roles,
    ability: permissions,
    permissions,
    systemcode: String(audienceProfiles[audience].systemCode),
    scope: { kind: scope.kind, name: await nameOfScope(services, scope, language) },
  };
}

async function nameOfScope(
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
