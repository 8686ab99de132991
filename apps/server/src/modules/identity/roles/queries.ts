import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listRoles, Role } from '@evcs/contract/roles';
import type { Province } from '@evcs/domain/regions';
import { type BuiltInRole, builtInRoles, isBuiltInRole } from '@evcs/domain/roles';
import type { Language, Text } from '@evcs/domain/text';
import { sql } from 'kysely';
import { allOf, contains, equals } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import type { Row } from '../../../platform/db/tables.ts';
import type { Viewer } from '../../../platform/viewer.ts';
import { fromAccounts, permissionsOf, scopeInForce } from '../access/grants.ts';
import { heldBy } from '../access/scopes.ts';

type RoleFilters = Omit<ParsedInputOf<typeof listRoles>, 'page' | 'pageSize' | 'sort'>;
type RoleRow = Row<'roles'> & { title: string; userCount: number };

const builtInPurposes: Record<BuiltInRole, Text> = {
  admin: { zh: '全部权限', en: 'Every permission' },
  operations: {
    zh: '运营商、充电设施、订单和统计',
    en: 'Operators, assets, orders and statistics',
  },
  finance: { zh: '资金业务，并可查看订单和统计', en: 'Money, with orders and statistics to read' },
  government: {
    zh: '查看辖区的充电设施、订单和统计',
    en: "Its regions' assets, orders and statistics",
  },
  supervisor: {
    zh: '在政府用户的基础上，下发和复核整改通知、处置稽核疑点、修改监管规则',
    en: 'As an official, and also issues and reviews notices, decides findings and sets the rules',
  },
  operator: { zh: '本运营商自己的数据', en: "One operator's own records" },
  'system-admin': {
    zh: '新增账号、重置密码、调整菜单',
    en: 'Adds accounts, resets passwords and changes menus',
  },
  'security-admin': {
    zh: '分配角色和数据范围，管理动态口令和 API 密钥',
    en: 'Gives roles and scopes, and oversees second factors and API keys',
  },
  'audit-admin': { zh: '查看系统日志', en: 'Reads the system log' },
};

export const roleName = (
  { code, name }: Pick<Row<'roles'>, 'code' | 'name'>,
  language: Language,
): string => (isBuiltInRole(code) ? builtInRoles[code].name[language] : (name ?? code));

export function roleListing(
  db: Db,
  { scope, language }: Viewer,
  province: Province,
  { q, audience }: RoleFilters = {},
): Listing<RoleRow, Role, 'position' | 'name' | 'userCount'> {
  const builtInNames = JSON.stringify(builtInRoles);
  const holders = fromAccounts(db)
    .innerJoin('accountRoles', 'accountRoles.accountId', 'accounts.id')
    .select(['roleCode', sql<number>`count(*)`.as('count')])
    .where(heldBy({ province, scope }, scopeInForce))
    .groupBy('roleCode');
  const roles = db
    .selectFrom('roles')
    .leftJoin(holders.as('holders'), 'holders.roleCode', 'roles.code')
    .selectAll('roles')
    .select([
      sql<string>`coalesce(name, ${builtInNames}::text::jsonb -> code -> 'name' ->> ${language}::text)`.as(
        'title',
      ),
      sql<number>`coalesce(holders.count, 0)`.as('userCount'),
    ]);

  return {
    rows: db
      .selectFrom(roles.as('named'))
      .selectAll()
      .where(allOf(contains(['title', 'description'], q), equals('audience', audience))),
    sorts: { position: 'position', name: 'title', userCount: 'userCount' },
    defaultSort: 'position',
    tieBreaker: 'code',
    present: (row) => ({
      ...row,
      id: row.code,
      name: row.title,
      description: isBuiltInRole(row.code) ? builtInPurposes[row.code][language] : row.description,
      builtIn: isBuiltInRole(row.code),
      permissions: permissionsOf(row),
    }),
  };
}
