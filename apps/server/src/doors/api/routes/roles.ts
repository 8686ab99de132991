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
import { command, route } from '../route.ts';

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
  command(updateRole, (call) => changeAccess(call, editRole)),
  command(authoriseRole, (call) => changeAccess(call, authorise)),
  command(removeRole, (call) => changeAccess(call, deleteRole)),
];
