import {
  addMenuLink,
  getMenuTree,
  moveMenu,
  removeMenuLink,
  restoreMenus,
  updateMenu,
} from '@evcs/contract/menus';
import { getRouters } from '@evcs/contract/session';
import { changeAccess } from '../../../modules/identity/access/manager.ts';
import {
  addLink,
  editMenu,
  move,
  removeLink,
  restore,
} from '../../../modules/identity/menus/change-menus.ts';
import { flatten, readMenus, readRoutes } from '../../../modules/identity/menus/menu-tree.ts';
import { command, editRoute, route } from '../route.ts';
import { notFound } from '../../../platform/refusal.ts';

export const menuRoutes = [
  route(getRouters, ({ db, audience, caller }) => readRoutes(db, audience, caller)),
  route(getMenuTree, ({ db, input }) => readMenus(db, input.audience)),
  editRoute(updateMenu, {
    save: (call) => changeAccess(call, editMenu),
    read: async ({ db, input }) => {
      const menu = flatten(await readMenus(db, input.audience)).find(({ id }) => id === input.id);
      if (!menu) throw notFound();
      return menu;
    },
  }),
  command(moveMenu, (call) => changeAccess(call, move)),
  command(addMenuLink, (call) => changeAccess(call, addLink)),
  command(removeMenuLink, (call) => changeAccess(call, removeLink)),
  command(restoreMenus, (call) => changeAccess(call, restore)),
];
