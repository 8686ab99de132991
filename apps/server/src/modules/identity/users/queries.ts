import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getUserOptions, listUsers, User } from '@evcs/contract/users';
import { maskIdNumber, maskPhone } from '@evcs/domain/masking';
import type { Language } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql, type SqlBool } from 'kysely';
import { allOf, contains, equals, hasId, keyOf } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import { notFound } from '../../../platform/refusal.ts';
import type { Viewer } from '../../../platform/viewer.ts';
import { scopeInForce, selectGrants } from '../access/grants.ts';
import { holdsRole, type AccessManager } from '../access/manager.ts';
import { heldBy, operatorNameOf, type Reach, scopeName } from '../access/scopes.ts';
import { selectDepartments } from '../departments/queries.ts';
import { roleName } from '../roles/queries.ts';
import type { Services } from '../../../platform/services.ts';
import { isLocked, usedAt } from '../unused.ts';

type UserFilters = Omit<ParsedInputOf<typeof listUsers>, 'page' | 'pageSize' | 'sort'>;

const selectUsers = (db: Db, reach: Reach) =>
  selectGrants(db)
    .select([
      'displayName',
      'status',
      'phone',
      'idNumber',
      'email',
      'oidcSubject',
      'requestNote',
      'departmentId',
      'departmentTree.names as departmentNames',
      'accounts.scope',
      operatorNameOf(scopeInForce).as('operatorName'),
      'createdAt',
      'version',
      usedAt.as('usedAt'),
      sql<boolean>`exists (select from second_factors where account_id = accounts.id and confirmed_at is not null)`.as(
        'hasSecondFactor',
      ),
    ])
    .where(heldBy(reach, scopeInForce));

export type UserRow = InferResult<ReturnType<typeof selectUsers>>[number];

export const presentUser = (row: UserRow & { isLocked?: SqlBool }, language: Language): User => ({
  ...row,
  isLocked: Boolean(row.isLocked),
  usedAt: ifKnown(row.usedAt, toIso),
  id: String(row.id),
  roles: row.roles.map((role) => ({ id: role.code, name: roleName(role, language) })),
  departmentId: ifKnown(row.departmentId, String),
  departmentName: row.departmentNames?.at(-1) ?? null,
  scopeName: scopeName(row, language),
  phone: ifKnown(row.phone, maskPhone),
  idNumber: ifKnown(row.idNumber, maskIdNumber),
  requestNote: row.requestNote,
  createdAt: toIso(row.createdAt),
});

export const userListing = (
  { db, viewer: { scope, language }, province, config, now }: Services & { viewer: Viewer },
  { q, audience, status, role, department }: UserFilters,
): Listing<UserRow, User, 'username' | 'displayName' | 'createdAt'> => ({
  rows: selectUsers(db, { province, scope })
    .select(isLocked(config, now()).as('isLocked'))
    .where(
      allOf(
        contains(['username', 'displayName', 'email'], q),
        equals('accounts.audience', audience),
        equals('status', status),
        role
          ? sql`accounts.id in (select account_id from account_roles where role_code = ${role})`
          : undefined,
        department ? sql`${keyOf(department)}::bigint = any(department_tree.ids)` : undefined,
      ),
    ),
  sorts: { username: 'username', displayName: 'displayName', createdAt: 'createdAt' },
  defaultSort: '-createdAt',
  tieBreaker: 'id',
  present: (row) => presentUser(row, language),
});

export const findUser = (db: Db, reach: Reach, id: string): Promise<UserRow> =>
  selectUsers(db, reach).where(hasId('accounts.id', id)).executeTakeFirstOrThrow(notFound);

export async function readUserOptions(
  db: Db,
  manager: AccessManager,
  language: Language,
): Promise<OutputOf<typeof getUserOptions>> {
  const roles = await db.selectFrom('roles').selectAll().orderBy('position').execute();
  const departments = await selectDepartments(db, manager).orderBy('names').execute();
  return {
    roles: roles.map((role) => ({
      id: role.code,
      name: roleName(role, language),
      audience: role.audience,
      grantable: manager.duty !== 'system-admin' && holdsRole(manager, role),
    })),
    departments: departments.map(({ id, fullName }) => ({ id: String(id), name: fullName })),
  };
}
