import { screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    identity: typeof import('./screens.ts');
  }
}

export const personalCenter = screen({
  key: 'personalCenter',
  title: { zh: '个人中心', en: 'Personal centre' },
  icon: 'user-circle',
  load: async () => (await import('./profile/personal-center.tsx')).PersonalCenter,
});

export const userList = screen({
  key: 'userList',
  title: { zh: '用户管理', en: 'Users' },
  icon: 'users',
  permission: 'user:read',
  buttons: [
    'user:edit',
    'user:disable',
    'user:reset-password',
    'user:reset-factor',
    'user:approve',
    'user:reveal',
  ],
  load: async () => (await import('./users/user-list.tsx')).UserList,
});

export const roleList = screen({
  key: 'roleList',
  title: { zh: '角色管理', en: 'Roles' },
  icon: 'shield-lock',
  permission: 'role:read',
  buttons: ['role:edit'],
  load: async () => (await import('./roles/role-list.tsx')).RoleList,
});

export const roleAuth = screen({
  key: 'roleAuth',
  title: { zh: '角色授权', en: 'Role authorisation' },
  icon: 'key',
  permission: 'role:read',
  buttons: ['role:authorise'],
  load: async () => (await import('./roles/role-auth.tsx')).RoleAuth,
});

export const departmentList = screen({
  key: 'departmentList',
  title: { zh: '部门管理', en: 'Departments' },
  icon: 'sitemap',
  permission: 'department:read',
  buttons: ['department:edit'],
  load: async () => (await import('./departments/department-list.tsx')).DepartmentList,
});

export const menuList = screen({
  key: 'menuList',
  title: { zh: '菜单管理', en: 'Menus' },
  icon: 'menu-2',
  permission: 'menu:read',
  buttons: ['menu:edit'],
  load: async () => (await import('./menus/menu-list.tsx')).MenuList,
});

export const apiKeyList = screen({
  key: 'apiKeyList',
  title: { zh: 'API 密钥', en: 'API keys' },
  icon: 'key',
  permission: 'api-key:manage',
  load: async () => (await import('./api-keys/api-keys.tsx')).ApiKeyList,
});

export const systemLog = screen({
  key: 'systemLog',
  title: { zh: '系统日志', en: 'System log' },
  icon: 'history',
  permission: 'audit:read',
  load: async () => (await import('./system-log/system-log.tsx')).SystemLog,
});

export const announcementList = screen({
  key: 'announcementList',
  title: { zh: '公告管理', en: 'Announcements' },
  icon: 'speakerphone',
  permission: 'announcement:read',
  buttons: ['announcement:edit'],
  load: async () => (await import('./announcements/announcement-list.tsx')).AnnouncementList,
});
