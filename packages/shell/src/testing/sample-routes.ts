import type { Route, RouteMeta } from '@evcs/domain/routes';
import { findScreen } from '../routing/find-screen.ts';
import { buildRouteTree } from '../routing/route-tree.ts';

const named = (title: string, titleEn: string, icon?: string) => ({ title, titleEn, icon });
const page = (path: string, meta: RouteMeta): Route => ({ path, component: 'page', meta });
const section = (path: string, meta: RouteMeta, ...children: Route[]): Route => ({
  path,
  meta,
  children,
});

/** A tree as large as the largest console's, which uses every flag of a route. */
const sampleRoutes: Route[] = [
  page('/home/index', { ...named('首页', 'Home', 'home'), noClosable: true }),
  page('/workbench', {
    ...named('工作台', 'Workbench', 'dashboard'),
    dot: true,
    noKeepAlive: true,
  }),
  section(
    '/operation',
    { levelHidden: true },
    section(
      'assets',
      named('充电设施', 'Assets', 'charging-pile'),
      {
        path: 'detail',
        component: 'station',
        meta: {
          ...named('充电站详情', 'Station', 'map-pin'),
          hidden: true,
          dynamicNewTab: true,
          activeMenu: '/operation/assets/stations',
        },
      },
      page('stations', named('充电站', 'Stations', 'map-pin')),
      page('piles', { ...named('充电桩', 'Piles', 'charging-pile'), badge: 'New' }),
    ),
    {
      ...page('orders', { ...named('订单管理', 'Orders', 'receipt'), permission: 'order:read' }),
      name: 'Orders',
    },
    section(
      'members',
      named('会员管理', 'Members', 'users'),
      page('list', named('会员', 'All members')),
    ),
    section(
      'operators',
      named('运营商', 'Operators', 'building'),
      page('list', named('名录', 'Directory')),
    ),
    section(
      'stats',
      named('统计分析', 'Statistics', 'chart-bar'),
      section(
        'city',
        named('地市统计', 'By city', 'building-community'),
        page('year', named('地市年统计', 'Cities by year')),
        page('month', named('地市月统计', 'Cities by month')),
      ),
    ),
    section(
      'monitor',
      named('运行监测', 'Monitoring', 'activity'),
      page('wall', { ...named('大屏', 'Wall'), target: '_blank' }),
    ),
  ),
  section(
    '/system',
    named('系统管理', 'System', 'settings'),
    page('users', named('用户管理', 'Users', 'user')),
    { path: 'https://example.com/help', meta: named('帮助', 'Help', 'external-link') },
  ),
];

export const sampleTree = buildRouteTree(sampleRoutes, ['page', 'station']).tree;

export function sampleScreen(path: string) {
  const screen = findScreen(sampleTree, path);
  if (!screen) throw new Error(`The sample has no screen at ${path}.`);
  return screen;
}
