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
import { readPage } from '../../../platform/db/paging.ts';
import { command, route } from '../route.ts';

export const departmentRoutes = [
  route(listDepartments, ({ db, viewer, province, input }) =>
    readPage(db, departmentListing(db, viewer, province, input), input),
  ),
  route(getDepartmentTree, ({ db, viewer, province }) => readDepartmentTree(db, viewer, province)),
  command(createDepartment, (call) => changeAccess(call, addDepartment)),
  command(updateDepartment, (call) => changeAccess(call, editDepartment)),
  command(removeDepartment, (call) => changeAccess(call, deleteDepartment)),
];
