import type { Audience } from '@evcs/domain/audiences';
import {
  type Permission,
  permissionsOfAudience,
  permissionsOfRole,
} from '@evcs/domain/permissions';
import { isBuiltInRole } from '@evcs/domain/roles';
import type { Scope } from '@evcs/domain/scope';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Db } from '../../platform/db/db.ts';
import { resumeSession } from './sessions.ts';

export interface Caller {
  sessionId: number;
  accountId: number;
  username: string;
  roles: string[];
  permissions: Permission[];
  scope: Scope;
}

const nowhere: Scope = { kind: 'regions', regionCodes: [] };

/** Read afresh for every call, so that a change of role or scope holds from the next one. */
export async function authenticate(
  db: Db,
  audience: Audience,
  token: string,
  now: Date,
): Promise<Caller> {
  const session = await resumeSession(db, audience, token, now);
  const account = await db
    .selectFrom('accounts')
    .leftJoin('departments', 'departments.id', 'accounts.departmentId')
    .select((eb) => [
      'username',
      eb.fn.coalesce('accounts.scope', 'departments.scope').as('scope'),
      jsonArrayFrom(
        eb
          .selectFrom('accountRoles')
          .innerJoin('roles', 'roles.code', 'accountRoles.roleCode')
          .select(['roles.code', 'roles.permissions'])
          .whereRef('accountRoles.accountId', '=', 'accounts.id')
          .orderBy('roles.code'),
      ).as('roles'),
    ])
    .where('accounts.id', '=', session.accountId)
    .executeTakeFirstOrThrow();

  const granted = new Set(
    account.roles.flatMap(({ code, permissions }) =>
      isBuiltInRole(code) ? permissionsOfRole(code) : (permissions ?? []),
    ),
  );
  return {
    ...session,
    username: account.username,
    roles: account.roles.map(({ code }) => code),
    permissions: permissionsOfAudience(audience).filter((permission) => granted.has(permission)),
    scope: account.scope ?? nowhere,
  };
}
