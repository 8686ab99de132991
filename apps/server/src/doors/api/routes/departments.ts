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
import { command, route } from '../route.ts';

export const departmentRoutes = [
  ...listRoutes(listDepartments, {
    listing: ({ db, viewer, province, input }) => departmentListing(db, viewer, province, input),
    sheet: departmentSheet,
  }),
  route(getDepartmentTree, ({ db, viewer, province }) => readDepartmentTree(db, viewer, province)),
  command(createDepartment, (call) => changeAccess(call, addDepartment)),
  command(updateDepartment, (call) => changeAccess(call, editDepartment)),
  command(removeDepartment, (call) => changeAccess(call, deleteDepartment)),
];
