import type { Route } from '@evcs/domain/routes';
import { assetRoutes } from '@evcs/feature-assets/routes';
import { operatorScreens } from '@evcs/feature-operators/routes';
import { orderRoutes } from '@evcs/feature-orders/routes';

export const routes: Route[] = [
  {
    path: '/home/index',
    component: 'home',
    meta: { title: '首页', titleEn: 'Home', icon: 'home', noClosable: true },
  },
  {
    path: '/operator',
    component: 'Layout',
    meta: { levelHidden: true },
    children: [
      {
        path: 'config/list',
        component: 'ownLink',
        meta: {
          title: '接入配置',
          titleEn: 'Link',
          icon: 'plug-connected',
          permission: 'link:read',
          buttons: ['link:edit', 'link:keys', 'link:test'],
        },
      },
      {
        path: 'baseInfo',
        meta: { title: '我的设施', titleEn: 'Assets', icon: 'charging-pile' },
        children: assetRoutes('/operator/baseInfo', ['station:edit']),
      },
      {
        path: 'order',
        meta: { title: '我的订单', titleEn: 'Orders', icon: 'receipt' },
        children: orderRoutes('/operator/order', 'list'),
      },
      {
        path: 'import',
        component: 'import',
        meta: {
          title: '文件导入',
          titleEn: 'File import',
          icon: 'file-import',
          permission: 'import:run',
        },
      },
      {
        path: 'statement',
        component: 'statement',
        meta: {
          title: '对账单',
          titleEn: 'Statements',
          icon: 'file-text',
          permission: 'statement:read',
        },
      },
      { path: 'log/list', ...operatorScreens.messageList },
      {
        path: 'quality',
        component: 'dataQuality',
        meta: {
          title: '数据质量',
          titleEn: 'Data quality',
          icon: 'clipboard-check',
          permission: 'message:read',
        },
      },
    ],
  },
  {
    path: '/setting/personalCenter',
    component: 'personalCenter',
    meta: { title: '个人中心', titleEn: 'Personal centre', icon: 'user-circle' },
  },
];
