import {
  isAdministrative,
  permissionProfiles,
  permissionsOfAudience,
} from '@evcs/domain/permissions';
import { nowhere } from '@evcs/domain/scope';
import { sql } from 'kysely';
import { isLevelThree } from '../../platform/config.ts';
import type { Caller } from '../../platform/viewer.ts';
import { permissionsInForce, selectGrants } from './access/grants.ts';
import { keyPrefix, resumeKey } from './api-keys/resume-key.ts';
import type { AnonymousContext } from './sign-in/context.ts';
import { resumeSession } from './sign-in/sessions.ts';

/** Read afresh for every call, so that a change of role or scope holds from the next one. */
export async function authenticate(
  context: AnonymousContext,
  token: string,
  options?: Parameters<typeof resumeSession>[4],
): Promise<Caller> {
  const { db, audience, config, now } = context;
  const key = token.startsWith(keyPrefix) ? await resumeKey(context, token) : undefined;
  const bearer = key
    ? { sessionId: null, accountId: key.id, apiKey: key.name }
    : await resumeSession(db, audience, token, now(), options);
  // A button is stored under its permission's name, and disabling it withholds that.
  const disabled = sql<
    string[]
  >`array(select path from menus where audience = ${audience} and disabled)`;
  const account = await selectGrants(db)
    .select(disabled.as('withheld'))
    .where('accounts.id', '=', bearer.accountId)
    .executeTakeFirstOrThrow();

  const scope = key?.scope ?? account.scopeInForce ?? nowhere;
  const granted = new Set(permissionsInForce(account.roles, config));
  return {
    ...bearer,
    username: account.username,
    roles: key ? [] : account.roles.map(({ code }) => code),
    permissions: permissionsOfAudience(audience).filter(
      (permission) =>
        granted.has(permission) &&
        (!key ||
          (key.permissions.includes(permission) &&
            !(isLevelThree(config) && isAdministrative(permission)))) &&
        !account.withheld.includes(permission) &&
        (scope.kind === 'everything' || !permissionProfiles[permission].needsWholeScope),
    ),
    scope,
  };
}
