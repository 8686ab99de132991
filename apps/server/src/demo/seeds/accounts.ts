import type { Permission } from '@evcs/domain/permissions';
import { everything, type Scope } from '@evcs/domain/scope';
import {
  createAccount,
  type NewAccount,
  setPassword,
  verifyPassword,
} from '../../modules/identity/index.ts';
import type { Tx } from '../../platform/db/db.ts';
import { leadingOperator } from '../world/operators.ts';

const centre = '示例大数据中心';
const regulator = '示例省级监管部门';

/** Each department is listed after its parent. */
const departments: { name: string; parent?: string; scope?: Scope }[] = [
  { name: centre, scope: everything },
  { name: '运营部', parent: centre },
  { name: '财务部', parent: centre },
  { name: regulator, scope: everything },
  { name: '杭州监管组', parent: regulator, scope: { kind: 'regions', regionCodes: ['330100'] } },
  { name: '宁波监管组', parent: regulator, scope: { kind: 'regions', regionCodes: ['330200'] } },
];

type DemoAccount = Omit<NewAccount, 'password'> & { department?: string; description: string };

export const accounts: DemoAccount[] = [
  {
    username: 'admin',
    audience: 'operations',
    displayName: '演示管理员',
    roles: ['admin'],
    scope: everything,
    department: centre,
    description: 'administrator',
  },
  {
    username: 'duty',
    audience: 'operations',
    displayName: '演示值班员',
    roles: ['operations'],
    scope: null,
    department: '运营部',
    description: 'the person on duty',
  },
  {
    username: 'finance',
    audience: 'operations',
    displayName: '演示财务',
    roles: ['finance'],
    scope: null,
    department: '财务部',
    phone: '10000000001',
    description: 'finance staff',
  },
  {
    username: 'gov',
    audience: 'government',
    displayName: '演示省级监管',
    roles: ['government', 'supervisor'],
    scope: null,
    department: regulator,
    description: 'the whole province',
  },
  {
    username: 'gov-chief',
    audience: 'government',
    displayName: '演示省级审批',
    roles: ['government', 'supervisor'],
    scope: null,
    department: regulator,
    description: 'a second supervisor of the whole province',
  },
  {
    username: 'gov-city',
    audience: 'government',
    displayName: '演示杭州监管',
    roles: ['government', 'supervisor'],
    scope: null,
    department: '杭州监管组',
    description: 'Hangzhou only',
  },
  {
    username: 'operator',
    audience: 'operator',
    displayName: '演示运营商',
    roles: ['operator'],
    scope: { kind: 'operator', operatorId: leadingOperator.id },
    description: `operator ${leadingOperator.id} only`,
  },
];

/** Returns the departments' ids by name. A demo that has run before keeps the changes that its visitors made. */
async function seedOrganisation(tx: Tx): Promise<Map<string | undefined, number>> {
  const ids = new Map<string | undefined, number>();
  const permissions: Permission[] = ['station:read', 'stats:read'];
  if (await tx.selectFrom('accounts').select('id').limit(1).executeTakeFirst()) return ids;
  for (const { name, parent, scope } of departments) {
    const { id } = await tx
      .insertInto('departments')
      .values({ name, scope, parentId: ids.get(parent) })
      .returning('id')
      .executeTakeFirstOrThrow();
    ids.set(name, id);
  }
  await tx
    .insertInto('roles')
    .values({
      code: 'demo-analyst',
      audience: 'operations',
      name: '数据分析员',
      description: '演示角色：只查看充电设施和统计',
      permissions,
    })
    .execute();
  return ids;
}

/**
 * The accounts take this start's password. Otherwise a demo first run on loopback would still accept
 * the default one after it was opened to a network.
 */
export async function seedAccounts(tx: Tx, password: string, now: Date): Promise<void> {
  const departmentIds = await seedOrganisation(tx);
  for (const { description: _, department, ...account } of accounts) {
    const departmentId = departmentIds.get(department);
    const stored = await tx
      .selectFrom('accounts')
      .select(['id', 'passwordHash'])
      .where('username', '=', account.username)
      .executeTakeFirst();
    if (!stored) await createAccount(tx, { ...account, departmentId, password }, now);
    else if (!(await verifyPassword(password, stored.passwordHash))) {
      await setPassword(tx, stored.id, password, now);
    }
  }
}
