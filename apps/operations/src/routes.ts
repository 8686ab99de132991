import type { Route } from '@evcs/domain/routes';

const assets: Route = {
  path: 'baseInfo',
  meta: { title: '充电设施', titleEn: 'Assets', icon: 'charging-pile' },
  children: [
    {
      path: 'stationList',
      component: 'stationList',
      meta: { title: '充电站', titleEn: 'Stations', icon: 'map-pin', permission: 'station:read' },
    },
  ],
};

const orders: Route = {
  path: 'order',
  meta: { title: '订单管理', titleEn: 'Orders', icon: 'receipt' },
  children: [
    {
      path: 'allorder',
      component: 'orderList',
      meta: { title: '充电订单', titleEn: 'All orders', icon: 'receipt', permission: 'order:read' },
    },
  ],
};

const statistics: Route = {
  path: 'stats',
  meta: { title: '统计分析', titleEn: 'Statistics', icon: 'chart-bar', permission: 'stats:read' },
  children: [
    {
      path: 'city',
      meta: { title: '地市统计', titleEn: 'By city', icon: 'building-community' },
      children: [
        {
          path: 'month/list',
          component: 'cityMonthStats',
          meta: { title: '地市月统计', titleEn: 'Cities by month', icon: 'calendar-month' },
        },
      ],
    },
  ],
};

const system: Route = {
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
    children: [assets, orders, statistics],
  },
  system,
  {
    path: '/setting/personalCenter',
    component: 'personalCenter',
    meta: {
      title: '个人中心',
      titleEn: 'Personal centre',
      icon: 'user-circle',
      hidden: true,
      activeMenu: '/evcs/personalCenter',
    },
  },
];
