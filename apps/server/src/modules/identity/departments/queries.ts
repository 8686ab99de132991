import type { Department } from '@evcs/contract/departments';
import type { Province } from '@evcs/domain/regions';
import { type InferResult, sql } from 'kysely';
import { allOf, contains, hasId } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import { badField } from '../../../platform/refusal.ts';
import type { Viewer } from '../../../platform/viewer.ts';
import { fromAccounts, scopeInForce } from '../access/grants.ts';
import { heldBy, operatorNameOf, type Reach, scopeName } from '../access/scopes.ts';

const treeScope = sql.ref('departmentTree.scope');

/** An account counts for its department, and for each one above that. */
const countStaff = (db: Db, reach: Reach) =>
  fromAccounts(db)
    .crossJoinLateral(
      sql<{ within: number }>`(select unnest(department_tree.ids) as within)`.as('above'),
    )
    .select(['above.within', sql<number>`count(*)`.as('count')])
    .where(heldBy(reach, scopeInForce))
    .groupBy('above.within');

export const selectDepartments = (db: Db, reach: Reach) =>
  db
    .selectFrom('departments')
    .innerJoin('departmentTree', 'departmentTree.id', 'departments.id')
    .leftJoin(countStaff(db, reach).as('staff'), 'staff.within', 'departments.id')
    .selectAll('departments')
    .select([
      'names',
      sql<string>`array_to_string(names, ' / ')`.as('fullName'),
      'departmentTree.scope as scopeInForce',
      operatorNameOf(treeScope).as('operatorName'),
      sql<number>`coalesce(staff.count, 0)`.as('userCount'),
    ])
    .where(heldBy(reach, treeScope));

type DepartmentRow = InferResult<ReturnType<typeof selectDepartments>>[number];

export const departmentListing = (
  db: Db,
  { scope, language }: Viewer,
  province: Province,
  { q }: { q?: string } = {},
): Listing<DepartmentRow, Department, 'fullName'> => ({
  rows: selectDepartments(db, { province, scope }).where(allOf(contains(['departments.name'], q))),
  sorts: { fullName: 'names' },
  defaultSort: 'fullName',
  tieBreaker: 'id',
  present: (row) => ({
    ...row,
    id: String(row.id),
    parentId: ifKnown(row.parentId, String),
    scopeName: scopeName(row, language),
  }),
});

export async function readDepartmentTree(
  db: Db,
  viewer: Viewer,
  province: Province,
): Promise<Department[]> {
  const { rows, present } = departmentListing(db, viewer, province);
  return (await rows.orderBy(sql.ref('ids')).execute()).map(present);
}

/** The department that a field names. One beyond the manager's scope can be kept, but not chosen. */
export async function chooseDepartment(
  db: Db,
  reach: Reach,
  { field, id, current }: { field: string; id: string | null; current: number | null },
): Promise<Row<'departmentTree'> | undefined> {
  if (id === null) return undefined;
  return db
    .selectFrom('departmentTree')
    .selectAll()
    .where(hasId('id', id))
    .where((eb) => eb.or([heldBy(reach, treeScope), eb('id', '=', current ?? 0)]))
    .executeTakeFirstOrThrow(() =>
      badField(field, { zh: '该部门不存在', en: 'There is no such department' }),
    );
}
