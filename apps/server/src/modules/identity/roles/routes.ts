import {
  authoriseRole,
  createRole,
  getPermissionTree,
  listRoles,
  removeRole,
  updateRole,
} from '@evcs/contract/roles';
import { readItem } from '../../../platform/db/paging.ts';
import { listRoutes } from '../../../transports/http/list-routes.ts';
import { type Call, command, editRoute, route } from '../../../transports/http/route.ts';
import { changeAccess, readManager } from '../access/manager.ts';
import { readMenus } from '../menus/menu-tree.ts';
import { roleSheet } from '../sheets.ts';
import { permissionTree } from './permission-tree.ts';
import { roleListing } from './queries.ts';
import { addRole, authorise, deleteRole, editRole } from './save-role.ts';

const readRole = ({
  db,
  viewer,
  province,
  input,
}: Call<typeof updateRole | typeof authoriseRole>) =>
  readItem(db, roleListing(db, viewer, province), input.id);

export const roleRoutes = [
  ...listRoutes(listRoles, {
    listing: ({ db, viewer, province, input }) => roleListing(db, viewer, province, input),
    sheet: roleSheet,
  }),
  route(getPermissionTree, async ({ db, language, input: { audience }, ...call }) => {
    const manager = await readManager(db, call);
    return permissionTree(await readMenus(db, audience), audience, manager, language);
  }),
  command(createRole, (call) => changeAccess(call, addRole)),
  editRoute(updateRole, {
    save: (call) => changeAccess(call, editRole),
    read: readRole,
  }),
  editRoute(authoriseRole, {
    save: (call) => changeAccess(call, authorise),
    read: readRole,
  }),
  command(removeRole, (call) => changeAccess(call, deleteRole)),
];
