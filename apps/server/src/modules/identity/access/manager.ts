import type { Permission } from '@evcs/domain/permissions';
import type { Province } from '@evcs/domain/regions';
import { nowhere, type Scope } from '@evcs/domain/scope';
import { sql } from 'kysely';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { conflict } from '../../../platform/refusal.ts';
import {
  fromAccounts,
  permissionsOf,
  scopeInForce,
  selectGrants,
  type StoredRole,
} from './grants.ts';

/** The account that is changing access. It may grant only what it holds itself. */
export interface AccessManager {
  province: Province;
  scope: Scope;
  isAdmin: boolean;
  /**
   * This includes permissions that a disabled button withholds, so that disabling a button makes nobody
   * weaker than their peers.
   */
  permissions: readonly Permission[];
}

interface Call {
  province: Province;
  caller: { accountId: number };
}

export async function readManager(db: Db, { province, caller }: Call): Promise<AccessManager> {
  const account = await selectGrants(db)
    .where('accounts.id', '=', caller.accountId)
    .executeTakeFirstOrThrow();
  return {
    province,
    scope: account.scopeInForce ?? nowhere,
    isAdmin: account.roles.some(({ code }) => code === 'admin'),
    permissions: account.roles.flatMap(permissionsOf),
  };
}

/** The role `admin` is more than today's permissions, because it gains every later one. */
export const holdsRole = (manager: AccessManager, role: StoredRole): boolean =>
  manager.isAdmin ||
  (role.code !== 'admin' &&
    permissionsOf(role).every((name) => manager.permissions.includes(name)));

const findAdministrator = (tx: Tx) =>
  fromAccounts(tx)
    .innerJoin('accountRoles', 'accountRoles.accountId', 'accounts.id')
    .select('accounts.id')
    .where('roleCode', '=', 'admin')
    .where('status', '=', 'active')
    .where(sql`${scopeInForce} ->> 'kind'`, '=', 'everything')
    .limit(1)
    .executeTakeFirst();

/**
 * Every change of access goes through here, one at a time. Otherwise two changes that are harmless alone
 * could together leave a loop of departments, or no administrator.
 */
export async function changeAccess<Input, Result>(
  call: Call & { tx: Tx; input: Input; now: () => Date },
  change: (tx: Tx, manager: AccessManager, input: Input, now: Date) => Promise<Result>,
): Promise<Result> {
  const { tx } = call;
  await sql`select pg_advisory_xact_lock(hashtext('evcs access'))`.execute(tx);
  const hadAdministrator = await findAdministrator(tx);
  const result = await change(tx, await readManager(tx, call), call.input, call.now());
  if (hadAdministrator && !(await findAdministrator(tx))) {
    throw conflict({
      zh: '这是最后一名系统管理员，不能停用、取消其角色或缩小其数据范围',
      en: 'The last administrator cannot be disabled, lose the role, or have a narrower scope',
    });
  }
  return result;
}
