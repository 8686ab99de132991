import type { Route } from '@evcs/domain/routes';

export const routes: Route[] = [
  { path: '/home/index', component: 'plain', meta: { title: 'Home', noClosable: true } },
  { path: '/stations', component: 'list', meta: { title: 'Stations' } },
  { path: '/orders', component: 'list', meta: { title: 'Orders', roles: ['finance'] } },
  {
    path: '/station',
    component: 'station',
    meta: { title: 'Station', hidden: true, dynamicNewTab: true },
  },
  { path: '/scratch', component: 'plain', meta: { title: 'Scratch', noKeepAlive: true } },
  { path: '/报表', component: 'report', meta: { title: 'Report' } },
];
