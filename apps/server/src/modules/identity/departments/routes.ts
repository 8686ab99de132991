import {
  createDepartment,
  getDepartmentTree,
  listDepartments,
  removeDepartment,
  updateDepartment,
} from '@evcs/contract/departments';
import { readItem } from '../../../platform/db/paging.ts';
import { listRoutes } from '../../../transports/http/list-routes.ts';
import { command, editRoute, route } from '../../../transports/http/route.ts';
import { changeAccess } from '../access/manager.ts';
import { departmentSheet } from '../sheets.ts';
import { departmentListing, readDepartmentTree } from './queries.ts';
import { addDepartment, deleteDepartment, editDepartment } from './save-department.ts';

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
