import type { Route } from '@evcs/domain/routes';

export const system: Route = {
  path: '/evcs',
  component: 'Layout',
  redirect: '/home/index',
  meta: { title: '系统管理', titleEn: 'System', icon: 'settings' },
  children: [
    {
      path: 'userManagement',
      component: 'userList',
      meta: {
        title: '用户管理',
        titleEn: 'Users',
        icon: 'users',
        permission: 'user:read',
        buttons: [
          'user:edit',
          'user:disable',
          'user:reset-password',
          'user:approve',
          'user:reveal',
        ],
      },
    },
    {
      path: 'roleManagement',
      component: 'roleList',
      meta: {
        title: '角色管理',
        titleEn: 'Roles',
        icon: 'shield-lock',
        permission: 'role:read',
        buttons: ['role:edit'],
      },
    },
    {
      path: 'systemManagement',
      meta: { levelHidden: true },
      children: [
        {
          path: 'roleAuth',
          component: 'roleAuth',
          meta: {
            title: '角色授权',
            titleEn: 'Role authorisation',
            icon: 'key',
            permission: 'role:read',
            buttons: ['role:authorise'],
          },
        },
      ],
    },
    {
      path: 'departmentManagement',
      component: 'departmentList',
      meta: {
        title: '部门管理',
        titleEn: 'Departments',
        icon: 'sitemap',
        permission: 'department:read',
        buttons: ['department:edit'],
      },
    },
    {
      path: 'menuManagement',
      component: 'menuList',
      meta: {
        title: '菜单管理',
        titleEn: 'Menus',
        icon: 'menu-2',
        permission: 'menu:read',
        buttons: ['menu:edit'],
      },
    },
    {
      path: 'announcements',
      component: 'announcementList',
      meta: {
        title: '公告管理',
        titleEn: 'Announcements',
        icon: 'speakerphone',
        permission: 'announcement:read',
        buttons: ['announcement:edit'],
      },
    },
    {
      path: 'systemLog',
      component: 'systemLog',
      meta: { title: '系统日志', titleEn: 'System log', icon: 'history', permission: 'audit:read' },
    },
    {
      path: 'personalCenter',
      component: 'personalCenter',
      meta: { title: '个人中心', titleEn: 'Personal centre', icon: 'user-circle' },
    },
  ],
};
