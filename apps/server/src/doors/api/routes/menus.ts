import { getRouters } from '@evcs/contract/session';
import { filterRoutes } from '@evcs/domain/routes';
import { consoleRoutes } from '../../../platform/console-routes.ts';
import { route } from '../route.ts';

export const menuRoutes = [
  route(getRouters, ({ audience, caller }) =>
    filterRoutes(consoleRoutes[audience], { ...caller, admin: caller.roles.includes('admin') }),
  ),
];
