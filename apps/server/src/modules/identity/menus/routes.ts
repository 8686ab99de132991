import {
  addMenuLink,
  getMenuTree,
  moveMenu,
  removeMenuLink,
  restoreMenus,
  updateMenu,
} from '@evcs/contract/menus';
import { getRouters } from '@evcs/contract/session';
import { notFound } from '../../../platform/refusal.ts';
import { command, editRoute, route } from '../../../transports/http/route.ts';
import { changeAccess } from '../access/manager.ts';
import { addLink, editMenu, move, removeLink, restore } from './change-menus.ts';
import { flatten, readMenus, readRoutes } from './menu-tree.ts';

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
