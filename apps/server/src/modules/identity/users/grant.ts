import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { approveUser } from '@evcs/contract/users';
import { insertMany, isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { badField } from '../../../platform/refusal.ts';
import { holdsRole, type AccessManager } from '../access/manager.ts';
import { requireFit, requireGrantable } from '../access/scopes.ts';
import { chooseDepartment } from '../departments/queries.ts';
import { roleName } from '../roles/queries.ts';
import type { UserRow } from './queries.ts';

type Grants = Omit<ParsedInputOf<typeof approveUser>, 'id'>;
type Grantee = Pick<UserRow, 'audience' | 'username' | 'departmentId'>;

/** Refuses whatever the manager may not give this account, and returns the grants in their stored form. */
export async function checkGrants(
  tx: Tx,
  manager: AccessManager,
  account: Grantee,
  grants: Grants,
) {
  const codes = new Set(grants.roles);
  // At level 3 an account is added by one administrator, and gets its roles from another.
  if (codes.size === 0 && !manager.duty)
    throw badField('roles', { zh: '请至少选择一个角色', en: 'Choose at least one role' });
  const roles = await tx
    .selectFrom('roles')
    .selectAll()
    .where(isAnyOf('code', codes))
    .where('audience', '=', account.audience)
    .execute();
  if (roles.length < codes.size) {
    throw badField('roles', {
      zh: '所选角色不存在，或不属于该账号的平台',
      en: "A role does not exist, or is not of this account's console",
    });
  }
  const stronger = roles.find((role) => !holdsRole(manager, role));
  if (stronger) {
    throw badField('roles', {
      zh: `角色“${roleName(stronger, 'zh')}”含有您没有的权限，不能授予`,
      en: `You cannot grant “${roleName(stronger, 'en')}”, which has permissions that you lack`,
    });
  }

  const department = await chooseDepartment(tx, manager, {
    field: 'departmentId',
    id: grants.departmentId,
    current: account.departmentId,
  });
  const scope = grants.scope ?? department?.scope ?? null;
  requireFit(account, scope);
  await requireGrantable(tx, manager, scope);
  return { roles: [...codes], departmentId: department?.id ?? null, scope: grants.scope };
}

/** Touches only the roles that change, so that the audit trail shows just those. */
export async function setRoles(tx: Tx, user: UserRow, roles: readonly string[]): Promise<void> {
  const held = user.roles.map(({ code }) => code);
  await tx
    .deleteFrom('accountRoles')
    .where('accountId', '=', user.id)
    .where((eb) => eb.not(isAnyOf('roleCode', roles)))
    .execute();
  await insertMany(
    tx,
    'accountRoles',
    roles
      .filter((code) => !held.includes(code))
      .map((roleCode) => ({ accountId: user.id, roleCode })),
  );
}
