import type { Route } from '@evcs/domain/routes';
import { assets } from './routes/assets.ts';
import { orders } from './routes/orders.ts';
import { statistics } from './routes/statistics.ts';

export const routes: Route[] = [
  {
    path: '/home/index',
    component: 'home',
    meta: { title: '首页', titleEn: 'Home', icon: 'home', noClosable: true },
  },
  {
    path: '/',
    component: 'Layout',
    redirect: '/home/index',
    meta: { levelHidden: true },
    children: [
      assets,
      orders,
      statistics,
      {
        path: 'wall',
        component: 'wall',
        meta: {
          title: '监控大屏',
          titleEn: 'Wall display',
          icon: 'presentation',
          permission: 'stats:read',
        },
      },
    ],
  },
  { path: '/government', component: 'Layout', meta: { hidden: true }, children: [assets, orders] },
  {
    path: '/setting/personalCenter',
    component: 'personalCenter',
    meta: { title: '个人中心', titleEn: 'Personal centre', icon: 'user-circle' },
  },
];
