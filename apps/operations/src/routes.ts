import type { Route } from '@evcs/domain/routes';

const assets: Route = {
  path: 'baseInfo',
  meta: { title: '充电设施', titleEn: 'Assets', icon: 'charging-pile' },
  children: [
    {
      path: 'stationList',
      component: 'stationList',
      meta: {
        title: '充电站',
        titleEn: 'Stations',
        icon: 'map-pin',
        permission: 'station:read',
        buttons: ['station:edit', 'station:manage'],
      },
    },
    {
      path: 'station/detail',
      component: 'station',
      meta: {
        title: '充电站详情',
        titleEn: 'Station',
        permission: 'station:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/baseInfo/stationList',
      },
    },
    {
      path: 'equipment/list',
      component: 'pileList',
      meta: {
        title: '充电桩',
        titleEn: 'Piles',
        icon: 'charging-pile',
        permission: 'station:read',
      },
    },
    {
      path: 'equipment/detail',
      component: 'pile',
      meta: {
        title: '充电桩详情',
        titleEn: 'Pile',
        permission: 'station:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/baseInfo/equipment/list',
      },
    },
    {
      path: 'connector/list',
      component: 'connectorList',
      meta: { title: '充电枪', titleEn: 'Connectors', icon: 'plug', permission: 'station:read' },
    },
    {
      path: 'connector/detail',
      component: 'connector',
      meta: {
        title: '充电枪详情',
        titleEn: 'Connector',
        permission: 'station:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/baseInfo/connector/list',
      },
    },
    {
      path: 'equipment/monitor',
      component: 'equipmentMonitor',
      meta: {
        title: '设备监控',
        titleEn: 'Equipment monitor',
        icon: 'activity',
        permission: 'station:read',
      },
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
      meta: {
        title: '充电订单',
        titleEn: 'All orders',
        icon: 'receipt',
        permission: 'order:read',
        buttons: ['order:correct'],
      },
    },
    {
      path: 'detail',
      component: 'order',
      meta: {
        title: '订单详情',
        titleEn: 'Order',
        permission: 'order:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/order/allorder',
      },
    },
    {
      path: 'active/order',
      component: 'activeOrders',
      meta: {
        title: '进行中订单',
        titleEn: 'Active orders',
        icon: 'bolt',
        permission: 'order:read',
        buttons: ['order:control'],
      },
    },
  ],
};

const statistics: Route = {
  path: 'stats',
  meta: { title: '统计分析', titleEn: 'Statistics', icon: 'chart-bar' },
  children: [
    {
      path: 'city',
      meta: { title: '地市统计', titleEn: 'By city', icon: 'building-community' },
      children: [
        {
          path: 'year/list',
          component: 'cityYearStats',
          meta: {
            title: '地市年统计',
            titleEn: 'Cities by year',
            icon: 'calendar-stats',
            permission: 'stats:read',
          },
        },
        {
          path: 'month/list',
          component: 'cityMonthStats',
          meta: {
            title: '地市月统计',
            titleEn: 'Cities by month',
            icon: 'calendar-month',
            permission: 'stats:read',
          },
        },
        {
          path: 'week/list',
          component: 'cityWeekStats',
          meta: {
            title: '地市周统计',
            titleEn: 'Cities by week',
            icon: 'calendar-week',
            permission: 'stats:read',
          },
        },
        {
          path: 'day/list',
          component: 'cityDayStats',
          meta: {
            title: '地市日统计',
            titleEn: 'Cities by day',
            icon: 'calendar',
            permission: 'stats:read',
          },
        },
        {
          path: 'daytime/list',
          component: 'cityHourStats',
          meta: {
            title: '地市分时统计',
            titleEn: 'Cities by hour',
            icon: 'clock',
            permission: 'stats:read',
          },
        },
      ],
    },
    {
      path: 'operator',
      meta: { title: '运营商统计', titleEn: 'By operator', icon: 'briefcase' },
      children: [
        {
          path: 'year/list',
          component: 'operatorYearStats',
          meta: {
            title: '运营商年统计',
            titleEn: 'Operators by year',
            icon: 'calendar-stats',
            permission: 'stats:read',
          },
        },
        {
          path: 'month/list',
          component: 'operatorMonthStats',
          meta: {
            title: '运营商月统计',
            titleEn: 'Operators by month',
            icon: 'calendar-month',
            permission: 'stats:read',
          },
        },
        {
          path: 'week/list',
          component: 'operatorWeekStats',
          meta: {
            title: '运营商周统计',
            titleEn: 'Operators by week',
            icon: 'calendar-week',
            permission: 'stats:read',
          },
        },
        {
          path: 'day/list',
          component: 'operatorDayStats',
          meta: {
            title: '运营商日统计',
            titleEn: 'Operators by day',
            icon: 'calendar',
            permission: 'stats:read',
          },
        },
      ],
    },
    {
      path: 'report',
      component: 'report',
      meta: {
        title: '月度报告',
        titleEn: 'Monthly report',
        icon: 'report',
        permission: 'stats:read',
        buttons: ['report:issue'],
      },
    },
    {
      path: 'reconciliation',
      component: 'reconciliation',
      meta: {
        title: '电量对账',
        titleEn: 'Reconciliation',
        icon: 'clipboard-check',
        permission: 'stats:read',
        buttons: ['stats:rebuild'],
      },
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

const platform: Route = {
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
    {
      path: '/operation/log/list',
      component: 'messageList',
      meta: {
        title: '报文日志',
        titleEn: 'Message log',
        icon: 'messages',
        permission: 'message:read',
        buttons: ['message:payload', 'message:replay'],
      },
    },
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

const members: Route = {
  path: 'user/manager',
  meta: { title: '会员', titleEn: 'Members', icon: 'users' },
  children: [
    {
      path: 'list',
      component: 'memberList',
      meta: {
        title: '会员',
        titleEn: 'Members',
        icon: 'users',
        permission: 'member:read',
        buttons: ['member:edit', 'member:reveal'],
      },
    },
    {
      path: 'detail',
      component: 'member',
      meta: {
        title: '会员详情',
        titleEn: 'Member',
        permission: 'member:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/user/manager/list',
      },
    },
    {
      path: 'wallet',
      component: 'walletList',
      meta: {
        title: '钱包',
        titleEn: 'Wallets',
        icon: 'wallet',
        permission: 'wallet:read',
        buttons: ['wallet:refund'],
      },
    },
    {
      path: 'wallet/recharge',
      component: 'recharge',
      meta: {
        title: '充值',
        titleEn: 'Recharges',
        icon: 'coin',
        permission: 'wallet:read',
        buttons: ['wallet:recharge', 'wallet:confirm'],
      },
    },
    {
      path: 'subsidy',
      component: 'subsidyList',
      meta: {
        title: '补贴',
        titleEn: 'Subsidies',
        icon: 'gift',
        permission: 'subsidy:read',
        buttons: ['subsidy:edit', 'subsidy:approve'],
      },
    },
    {
      path: 'subsidy/detail',
      component: 'subsidy',
      meta: {
        title: '补贴详情',
        titleEn: 'Subsidy',
        permission: 'subsidy:read',
        hidden: true,
        dynamicNewTab: true,
        activeMenu: '/operation/user/manager/subsidy',
      },
    },
    {
      path: 'statement',
      component: 'statement',
      meta: {
        title: '运营商对账单',
        titleEn: 'Operator statements',
        icon: 'file-text',
        permission: 'statement:read',
      },
    },
  ],
};

const monitor: Route = {
  path: 'monitor',
  meta: { title: '运行监控', titleEn: 'Monitoring', icon: 'activity' },
  children: [
    {
      path: 'station',
      component: 'stationMap',
      meta: {
        title: '充电站地图',
        titleEn: 'Station map',
        icon: 'map',
        permission: 'station:read',
      },
    },
    {
      path: 'car',
      component: 'vehicleMap',
      meta: { title: '车辆地图', titleEn: 'Vehicle map', icon: 'car', permission: 'vehicle:read' },
    },
    {
      path: 'alarm',
      component: 'alarmList',
      meta: {
        title: '告警',
        titleEn: 'Alarms',
        icon: 'alert-triangle',
        permission: 'alarm:read',
        buttons: ['alarm:handle'],
      },
    },
    {
      path: 'availability',
      component: 'availability',
      meta: {
        title: '可用率',
        titleEn: 'Availability',
        icon: 'chart-line',
        permission: 'stats:read',
      },
    },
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
    {
      path: '/operation/task/list',
      component: 'taskList',
      meta: {
        title: '定时任务',
        titleEn: 'Scheduled tasks',
        icon: 'clock',
        permission: 'task:read',
        buttons: ['task:edit'],
      },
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
      assets,
      orders,
      members,
      platform,
      statistics,
      monitor,
    ],
  },
  system,
  {
    path: '/subsidy',
    redirect: '/operation/user/manager/subsidy',
    meta: { hidden: true, permission: 'subsidy:read' },
  },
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
