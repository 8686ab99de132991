import {
  createDepartment,
  getDepartmentTree,
  listDepartments,
  removeDepartment,
  updateDepartment,
} from '@evcs/contract/departments';
import { changeAccess } from '../../../modules/identity/access/manager.ts';
import {
  departmentListing,
  readDepartmentTree,
} from '../../../modules/identity/departments/queries.ts';
import {
  addDepartment,
  deleteDepartment,
  editDepartment,
} from '../../../modules/identity/departments/save-department.ts';
import { departmentSheet } from '../../../modules/identity/sheets.ts';
import { listRoutes } from '../list-routes.ts';
import { command, editRoute, route } from '../route.ts';
import { readItem } from '../../../platform/db/paging.ts';

export const departmentRoutes = [
  ...listRoutes(listDepartments, {
    listing: ({ db, viewer, province, input }) => departmentListing(db, viewer, province, input),
    sheet: departmentSheet,
  }),
  route(getDepartmentTree, ({ db, viewer, province }) => readDepartmentTree(db, viewer, province)),
  command(createDepartment, (call) => changeAccess(call, addDepartment)),
  editRoute(updateDepartment, {
    save: (call) => changeAccess(call, editDepartment),
    read: ({ db, viewer, province, input }) =>
      readItem(db, departmentListing(db, viewer, province), input.id),
  }),
  command(removeDepartment, (call) => changeAccess(call, deleteDepartment)),
];
