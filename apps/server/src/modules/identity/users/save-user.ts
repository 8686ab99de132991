import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { type createUser, isMasked, type updateUser } from '@evcs/contract/users';
import { maskIdNumber, maskPhone } from '@evcs/domain/masking';
import type { Tx } from '../../../platform/db/db.ts';
import { badField, StaleVersion } from '../../../platform/refusal.ts';
import { type AccessManager, requireDuty } from '../access/manager.ts';
import { taken } from '../access/refusals.ts';
import { createAccount } from '../create-account.ts';
import { checkGrants, setRoles } from './grant.ts';
import { findManagedUser } from './manage-user.ts';
import type { UserRow } from './queries.ts';
import { isEqual } from 'es-toolkit';
import { requireStrong } from '../password-rules.ts';

type Edit = ParsedInputOf<typeof updateUser>;
type Details = Pick<Edit, 'displayName' | 'phone' | 'idNumber' | 'email' | 'oidcSubject'>;

const granting = { zh: '分配角色、部门和数据范围', en: 'Giving roles, a department or a scope' };

const masks = { phone: maskPhone, idNumber: maskIdNumber };

async function checkDetails(tx: Tx, given: Details, stored?: UserRow): Promise<Details> {
  function unmasked(field: keyof typeof masks) {
    const [value, before] = [given[field], stored?.[field]];
    if (!value || !isMasked(value)) return value;
    if (before && value === masks[field](before)) return before;
    throw badField(field, { zh: '请填写完整号码', en: 'Enter the whole number' });
  }

  const { displayName, email, oidcSubject } = given;
  const linked =
    oidcSubject &&
    (await tx
      .selectFrom('accounts')
      .select('id')
      .where('oidcSubject', '=', oidcSubject)
      .executeTakeFirst());
  if (linked && linked.id !== stored?.id) {
    throw taken(
      'oidcSubject',
      '该统一身份已关联其他账号',
      'That identity is linked to another account',
    );
  }
  return {
    displayName,
    email,
    oidcSubject,
    phone: unmasked('phone'),
    idNumber: unmasked('idNumber'),
  };
}

export async function addUser(
  tx: Tx,
  manager: AccessManager,
  input: ParsedInputOf<typeof createUser>,
  now: Date,
) {
  const { audience, username, password } = input;
  requireDuty(manager, 'system-admin', { zh: '新增用户', en: 'Adding a user' });
  // An operator's account cannot be without its operator, so only its roles wait for the security administrator.
  if (input.roles.length > 0) requireDuty(manager, 'security-admin', granting);
  requireStrong(manager.config, username, password);
  const grants = await checkGrants(tx, manager, { audience, username, departmentId: null }, input);
  const details = await checkDetails(tx, input);
  const id = await createAccount(tx, { audience, username, password, ...details, ...grants }, now);
  return { id: String(id) };
}

export async function editUser(tx: Tx, manager: AccessManager, input: Edit) {
  const user = await findManagedUser(tx, manager, input.id);
  const { roles, ...place } = await checkGrants(tx, manager, user, input);
  const held = {
    roles: new Set(user.roles.map(({ code }) => code)),
    departmentId: user.departmentId,
    scope: user.scope,
  };
  if (!isEqual({ roles: new Set(roles), ...place }, held))
    requireDuty(manager, 'security-admin', granting);
  // Whoever links an identity can sign in with it.
  if (input.oidcSubject !== undefined && input.oidcSubject !== user.oidcSubject)
    requireDuty(manager, 'system-admin', {
      zh: '关联统一身份',
      en: 'Linking a single sign-on identity',
    });
  await tx
    .updateTable('accounts')
    .set({ ...(await checkDetails(tx, input, user)), ...place, version: user.version + 1 })
    .where('id', '=', user.id)
    // The account's owner edits the same row without taking the lock on access, so the version is checked in
    // the update itself.
    .where('version', '=', input.version)
    .returning('id')
    .executeTakeFirstOrThrow(() => new StaleVersion());
  await setRoles(tx, user, roles);
  return null;
}
