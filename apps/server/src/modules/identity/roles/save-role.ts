import { randomBytes } from 'node:crypto';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { maxPageSize } from '@evcs/contract/list';
import type { authoriseRole, createRole, updateRole } from '@evcs/contract/roles';
import type { Audience } from '@evcs/domain/audiences';
import {
  type Permission,
  permissionProfiles,
  permissionsOfAudience,
} from '@evcs/domain/permissions';
import { isBuiltInRole } from '@evcs/domain/roles';
import { holdsScope } from '@evcs/domain/scope';
import { languages } from '@evcs/domain/text';
import type { Updateable } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { badField, conflict, notFound, StaleVersion } from '../../../platform/refusal.ts';
import { fromAccounts, permissionsOf, scopeInForce } from '../access/grants.ts';
import { holdsRole, type AccessManager } from '../access/manager.ts';
import { taken } from '../access/refusals.ts';
import { roleName } from './queries.ts';

/** The limit lets one page of the list show every role. */
const maxRoles = maxPageSize;

const findRole = (tx: Tx, code: string) =>
  tx.selectFrom('roles').selectAll().where('code', '=', code).executeTakeFirstOrThrow(notFound);

async function findManagedRole(tx: Tx, manager: AccessManager, code: string) {
  const role = await findRole(tx, code);
  if (isBuiltInRole(code)) {
    throw conflict({
      zh: '内置角色不能更改，可复制后再改',
      en: 'A built-in role cannot be changed; change a copy of it',
    });
  }
  if (!holdsRole(manager, role)) {
    throw conflict({
      zh: '该角色含有您没有的权限，您不能更改它',
      en: 'You cannot change a role that has permissions you lack',
    });
  }
  const holders = await fromAccounts(tx)
    .innerJoin('accountRoles', 'accountRoles.accountId', 'accounts.id')
    .select(scopeInForce.as('scope'))
    .where('roleCode', '=', code)
    .execute();
  if (!holders.every(({ scope }) => holdsScope(manager.province, manager.scope, scope))) {
    throw conflict({
      zh: '您数据范围之外的用户也在使用该角色，您不能更改它',
      en: 'You cannot change a role that users beyond your scope hold',
    });
  }
  return { ...role, userCount: holders.length };
}

function checkPermissions(
  manager: AccessManager,
  audience: Audience,
  names: readonly string[],
): Permission[] {
  const permissions = permissionsOfAudience(audience).filter((name) => names.includes(name));
  const stray = names.find((name) => !permissions.some((known) => known === name));
  if (stray !== undefined) {
    throw badField('permissions', {
      zh: `该角色的平台没有权限“${stray}”`,
      en: `This role's console has no permission “${stray}”`,
    });
  }
  const lacking = permissions.find((name) => !manager.permissions.includes(name));
  if (lacking) {
    const { zh, en } = permissionProfiles[lacking].label;
    throw badField('permissions', {
      zh: `您没有“${zh}”权限，不能授予`,
      en: `You cannot grant “${en}”, which you lack`,
    });
  }
  return permissions;
}

async function requireRoom(tx: Tx, code: string, name: string): Promise<void> {
  const others = await tx
    .selectFrom('roles')
    .select(['code', 'name'])
    .where('code', '<>', code)
    .execute();
  const names = others.flatMap((role) => languages.map((language) => roleName(role, language)));
  if (names.some((other) => other.toLowerCase() === name.toLowerCase())) {
    throw taken('name', '已有同名角色', 'A role of that name already exists');
  }
  if (others.length >= maxRoles) {
    throw conflict({ zh: `最多 ${maxRoles} 个角色`, en: `There can be at most ${maxRoles} roles` });
  }
}

async function store(
  tx: Tx,
  { id, version }: { id: string; version: number },
  changes: Updateable<Tables['roles']>,
) {
  await tx
    .updateTable('roles')
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('code', '=', id)
    .where('version', '=', version)
    .returning('code')
    .executeTakeFirstOrThrow(() => new StaleVersion());
  return null;
}

export async function addRole(
  tx: Tx,
  manager: AccessManager,
  { copyOf, ...role }: ParsedInputOf<typeof createRole>,
) {
  const code = `role-${randomBytes(5).toString('hex')}`;
  await requireRoom(tx, code, role.name);
  const copied = copyOf === undefined ? [] : permissionsOf(await findRole(tx, copyOf));
  const permissions = checkPermissions(manager, role.audience, copied);
  await tx
    .insertInto('roles')
    .values({ ...role, code, permissions })
    .execute();
  return { id: code };
}

export async function editRole(
  tx: Tx,
  manager: AccessManager,
  input: ParsedInputOf<typeof updateRole>,
) {
  const { code } = await findManagedRole(tx, manager, input.id);
  await requireRoom(tx, code, input.name);
  return store(tx, input, { name: input.name, description: input.description });
}

export async function authorise(
  tx: Tx,
  manager: AccessManager,
  input: ParsedInputOf<typeof authoriseRole>,
) {
  const { audience } = await findManagedRole(tx, manager, input.id);
  return store(tx, input, { permissions: checkPermissions(manager, audience, input.permissions) });
}

export async function deleteRole(tx: Tx, manager: AccessManager, { id }: { id: string }) {
  const { userCount } = await findManagedRole(tx, manager, id);
  if (userCount > 0) {
    throw conflict({
      zh: `还有 ${userCount} 名用户使用该角色，请先为他们更换角色`,
      en: `This role is still in use (users: ${userCount}); give them another first`,
    });
  }
  await tx.deleteFrom('roles').where('code', '=', id).execute();
  return null;
}
