import {
  isAdministrative,
  type Permission,
  permissionsOfAudience,
  permissionsOfRole,
} from '@evcs/domain/permissions';
import { isBuiltInRole, isSeparatedRole, type SeparatedRole } from '@evcs/domain/roles';
import type { Scope } from '@evcs/domain/scope';
import { sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Db } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { type Config, isLevelThree } from '../../../platform/config.ts';

export type StoredRole = Pick<Row<'roles'>, 'code' | 'audience' | 'permissions'>;

/** A stored permission that this release no longer has grants nothing. */
export const permissionsOf = ({ code, audience, permissions }: StoredRole): Permission[] =>
  isBuiltInRole(code)
    ? permissionsOfRole(code)
    : permissionsOfAudience(audience).filter((name) => permissions?.includes(name));

/** An account is one of the three administrators only if that is its one role. */
export const dutyOf = ([role, other]: readonly { code: string }[]): SeparatedRole | undefined =>
  role && !other && isSeparatedRole(role.code) ? role.code : undefined;

/** At level 3 nobody else has an administrator's power, not even through the role `admin`. */
export const permissionsInForce = (roles: readonly StoredRole[], config: Config): Permission[] =>
  roles
    .flatMap(permissionsOf)
    .filter((name) => !isLevelThree(config) || dutyOf(roles) || !isAdministrative(name));

/** An account's own scope, or else that of the nearest department above it that has one. */
export const scopeInForce = sql<Scope | null>`coalesce(accounts.scope, department_tree.scope)`;

export const fromAccounts = (db: Db) =>
  db
    .selectFrom('accounts')
    .leftJoin('departmentTree', 'departmentTree.id', 'accounts.departmentId');

/** Accounts with what they were given. */
export const selectGrants = (db: Db) =>
  fromAccounts(db).select((eb) => [
    'accounts.id',
    'accounts.audience',
    'accounts.username',
    scopeInForce.as('scopeInForce'),
    jsonArrayFrom(
      eb
        .selectFrom('accountRoles')
        .innerJoin('roles', 'roles.code', 'accountRoles.roleCode')
        .select(['roles.code', 'roles.audience', 'roles.name', 'roles.permissions'])
        .whereRef('accountRoles.accountId', '=', 'accounts.id')
        .orderBy('roles.position'),
    ).as('roles'),
  ]);
