import {
  authoriseRole,
  createRole,
  getPermissionTree,
  listRoles,
  removeRole,
  updateRole,
} from '@evcs/contract/roles';
import { changeAccess, readManager } from '../../../modules/identity/access/manager.ts';
import { readMenus } from '../../../modules/identity/menus/menu-tree.ts';
import { permissionTree } from '../../../modules/identity/roles/permission-tree.ts';
import { roleListing } from '../../../modules/identity/roles/queries.ts';
import {
  addRole,
  authorise,
  deleteRole,
  editRole,
} from '../../../modules/identity/roles/save-role.ts';
import { roleSheet } from '../../../modules/identity/sheets.ts';
import { listRoutes } from '../list-routes.ts';
import { type Call, command, editRoute, route } from '../route.ts';
import { readItem } from '../../../platform/db/paging.ts';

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
  route(getPermissionTree, async ({ db, province, caller, language, input: { audience } }) => {
    const manager = await readManager(db, { province, caller });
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
