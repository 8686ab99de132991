import {
  isAdministrative,
  isPermission,
  type Permission,
  permissionProfiles,
} from '@evcs/domain/permissions';
import { builtInRoles, isSeparatedRole, type SeparatedRole } from '@evcs/domain/roles';
import type { Text } from '@evcs/domain/text';
import { type Config, isLevelThree } from '../../../platform/config.ts';
import type { Caller } from '../../../platform/viewer.ts';
import type { Province } from '@evcs/domain/regions';
import { nowhere, type Scope } from '@evcs/domain/scope';
import { sql } from 'kysely';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { conflict } from '../../../platform/refusal.ts';
import {
  dutyOf,
  fromAccounts,
  permissionsInForce,
  permissionsOf,
  scopeInForce,
  selectGrants,
  type StoredRole,
} from './grants.ts';

/** The account that is changing access. It may grant only what it holds itself. */
export interface AccessManager {
  province: Province;
  scope: Scope;
  config: Config;
  isAdmin: boolean;
  /** At level 3, which of the three administrators it is. */
  duty?: SeparatedRole | undefined;
  /**
   * This includes permissions that a disabled button withholds, so that disabling a button makes nobody
   * weaker than their peers.
   */
  permissions: readonly Permission[];
}

interface Call {
  province: Province;
  config: Config;
  caller: Pick<Caller, 'accountId' | 'apiKey' | 'permissions' | 'scope'>;
}

export async function readManager(
  db: Db,
  { province, config, caller }: Call,
): Promise<AccessManager> {
  if (caller.apiKey)
    return {
      province,
      config,
      scope: caller.scope,
      isAdmin: false,
      permissions: caller.permissions,
    };
  const account = await selectGrants(db)
    .where('accounts.id', '=', caller.accountId)
    .executeTakeFirstOrThrow();
  const duty = isLevelThree(config) ? dutyOf(account.roles) : undefined;
  // The security administrator grants the powers of daily work, without having any of them.
  const ofDailyWork = Object.keys(permissionProfiles)
    .filter(isPermission)
    .filter((name) => !isAdministrative(name));
  return {
    province,
    config,
    duty,
    scope: account.scopeInForce ?? nowhere,
    isAdmin: !isLevelThree(config) && account.roles.some(({ code }) => code === 'admin'),
    permissions:
      duty === 'security-admin' ? ofDailyWork : permissionsInForce(account.roles, config),
  };
}

/** The role `admin` is more than today's permissions, because it gains every later one. */
export function holdsRole(manager: AccessManager, role: StoredRole): boolean {
  // No administrator grants an administrator's role, or changes such an account. Only the command line does.
  if (manager.duty) return !isSeparatedRole(role.code);
  return (
    manager.isAdmin ||
    (role.code !== 'admin' &&
      permissionsOf(role).every((name) => manager.permissions.includes(name)))
  );
}

/** At level 3, refuses a change that is another administrator's. */
export function requireDuty({ duty }: AccessManager, needed: SeparatedRole, what: Text): void {
  if (!duty || duty === needed) return;
  const { zh, en } = builtInRoles[needed].name;
  throw conflict({
    zh: `${what.zh}须由${zh}操作`,
    en: `${what.en} is for the ${en.toLowerCase()}`,
  });
}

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
