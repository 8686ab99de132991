import type { Audience } from '@evcs/domain/audiences';
import { permissionProfiles, permissionsOfAudience } from '@evcs/domain/permissions';
import { nowhere } from '@evcs/domain/scope';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import type { Caller } from '../../platform/viewer.ts';
import { permissionsOf, selectGrants } from './access/grants.ts';
import { resumeSession } from './sign-in/sessions.ts';

/** Read afresh for every call, so that a change of role or scope holds from the next one. */
export async function authenticate(
  db: Db,
  audience: Audience,
  token: string,
  now: Date,
  options?: Parameters<typeof resumeSession>[4],
): Promise<Caller> {
  const session = await resumeSession(db, audience, token, now, options);
  // A button is stored under its permission's name, and disabling it withholds that.
  const disabled = sql<
    string[]
  >`array(select path from menus where audience = ${audience} and disabled)`;
  const account = await selectGrants(db)
    .select(disabled.as('withheld'))
    .where('accounts.id', '=', session.accountId)
    .executeTakeFirstOrThrow();

  const scope = account.scopeInForce ?? nowhere;
  const granted = new Set(account.roles.flatMap(permissionsOf));
  return {
    ...session,
    username: account.username,
    roles: account.roles.map(({ code }) => code),
    permissions: permissionsOfAudience(audience).filter(
      (permission) =>
        granted.has(permission) &&
        !account.withheld.includes(permission) &&
        (scope.kind === 'everything' || !permissionProfiles[permission].needsWholeScope),
    ),
    scope,
  };
}
