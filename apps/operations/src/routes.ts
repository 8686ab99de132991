import { alias, type Route } from '@evcs/domain/routes';
import { assetRoutes } from '@evcs/feature-assets/routes';
import { members } from './routes/members.ts';
import { monitor } from './routes/monitor.ts';
import { orders } from './routes/orders.ts';
import { platform } from './routes/platform.ts';
import { statistics } from './routes/statistics.ts';
import { system } from './routes/system.ts';

export const routes: Route[] = [
  {
    path: '/home/index',
    component: 'home',
    meta: { title: '首页', titleEn: 'Home', icon: 'home', noClosable: true },
  },
  {
    path: '/operation',
    component: 'Layout',
    redirect: '/operation/order',
    meta: { levelHidden: true },
    children: [
      {
        path: 'workbench',
        component: 'workbench',
        meta: {
          title: '工作台',
          titleEn: 'Workbench',
          icon: 'dashboard',
          permission: 'alarm:read',
        },
      },
      {
        path: 'baseInfo',
        meta: { title: '充电设施', titleEn: 'Assets', icon: 'charging-pile' },
        children: assetRoutes('/operation/baseInfo', ['station:edit', 'station:manage']),
      },
      orders,
      members,
      platform,
      statistics,
      monitor,
    ],
  },
  system,
  alias('/subsidy', '/operation/user/manager/subsidy'),
  alias('/setting/personalCenter', '/evcs/personalCenter'),
];
