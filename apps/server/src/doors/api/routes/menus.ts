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
import { readMenus, readRoutes } from '../../../modules/identity/menus/menu-tree.ts';
import { command, route } from '../route.ts';

export const menuRoutes = [
  route(getRouters, ({ db, audience, caller }) => readRoutes(db, audience, caller)),
  route(getMenuTree, ({ db, input }) => readMenus(db, input.audience)),
  command(updateMenu, (call) => changeAccess(call, editMenu)),
  command(moveMenu, (call) => changeAccess(call, move)),
  command(addMenuLink, (call) => changeAccess(call, addLink)),
  command(removeMenuLink, (call) => changeAccess(call, removeLink)),
  command(restoreMenus, (call) => changeAccess(call, restore)),
];
