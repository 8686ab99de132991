import type { Profile } from '@evcs/contract/profile';
import { maskPhone } from '@evcs/domain/masking';
import { builtInRoles, isBuiltInRole } from '@evcs/domain/roles';
import type { Language } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import { readAsDataUrl } from '../../../platform/files.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import type { Services } from '../../../platform/services.ts';
import type { Caller } from '../../../platform/viewer.ts';
import { nameOfScope } from '../sign-in/describe-caller.ts';
import { findSecondFactor } from '../second-factor/codes.ts';

export async function readProfile(
  services: Services,
  caller: Caller,
  language: Language,
): Promise<Profile> {
  const { db } = services;
  const { avatarId, ...account } = await db
    .selectFrom('accounts')
    .leftJoin('departments', 'departments.id', 'accounts.departmentId')
    .select(['username', 'displayName', 'accounts.phone', 'accounts.email', 'avatarId'])
    .select(['accounts.createdAt', 'accounts.version', 'departments.name as departmentName'])
    .where('accounts.id', '=', caller.accountId)
    .executeTakeFirstOrThrow();
  const roles = await db
    .selectFrom('roles')
    .select(['code', 'name'])
    .where(isAnyOf('code', caller.roles))
    .orderBy('code')
    .execute();

  return {
    ...account,
    recoveryCodes: (await findSecondFactor(db, caller.accountId))?.recoveryHashes.length ?? null,
    phone: ifKnown(account.phone, maskPhone),
    avatar: await readAsDataUrl(db, avatarId),
    roleNames: roles.map(({ code, name }) =>
      isBuiltInRole(code) ? builtInRoles[code].name[language] : (name ?? code),
    ),
    scopeName: await nameOfScope(services, caller.scope, language),
    createdAt: toIso(account.createdAt),
  };
}
