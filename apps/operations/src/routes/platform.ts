import type { Route } from '@evcs/domain/routes';
import { operatorScreens } from '@evcs/feature-operators/routes';

export const platform: Route = {
  path: 'platform',
  meta: { title: '运营商', titleEn: 'Operators', icon: 'briefcase' },
  children: [
    {
      path: 'operator/list',
      component: 'operatorList',
      meta: {
        title: '运营商',
        titleEn: 'Operators',
        icon: 'briefcase',
        permission: 'operator:read',
        buttons: ['operator:edit', 'operator:control'],
      },
    },
    {
      path: 'operator/detail',
      component: 'operator',
      meta: {
        title: '运营商详情',
        titleEn: 'Operator',
        permission: 'operator:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/platform/operator/list',
      },
    },
    {
      path: 'operator/edit',
      component: 'operatorEdit',
      meta: {
        title: '编辑运营商',
        titleEn: 'Edit operator',
        permission: 'operator:edit',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/platform/operator/list',
      },
    },
    {
      path: 'operator/new',
      component: 'operatorNew',
      meta: {
        title: '新增运营商',
        titleEn: 'New operator',
        permission: 'operator:edit',
        hidden: true,
        activeMenu: '/operation/platform/operator/list',
      },
    },
    {
      path: 'operator/access/application',
      component: 'applicationList',
      meta: {
        title: '接入申请',
        titleEn: 'Applications',
        icon: 'clipboard-check',
        permission: 'operator:review',
      },
    },
    {
      path: 'config/list',
      component: 'linkList',
      meta: {
        title: '接入配置',
        titleEn: 'Links',
        icon: 'plug-connected',
        permission: 'link:read',
        buttons: ['link:edit', 'link:approve', 'link:keys', 'link:test'],
      },
    },
    {
      path: 'config/detail',
      component: 'link',
      meta: {
        title: '接入配置详情',
        titleEn: 'Link',
        permission: 'link:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/platform/config/list',
      },
    },
    { path: '/operation/log/list', ...operatorScreens.messageList },
    {
      path: '/operation/import',
      component: 'import',
      meta: {
        title: '文件导入',
        titleEn: 'File import',
        icon: 'file-import',
        permission: 'import:run',
        buttons: ['import:withdraw'],
      },
    },
  ],
};
