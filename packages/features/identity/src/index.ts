import { lazy } from 'react';

export const PersonalCenter = lazy(async () => ({
  default: (await import('./profile/personal-center.tsx')).PersonalCenter,
}));
export const UserList = lazy(async () => ({
  default: (await import('./users/user-list.tsx')).UserList,
}));
export const RoleList = lazy(async () => ({
  default: (await import('./roles/role-list.tsx')).RoleList,
}));
export const RoleAuth = lazy(async () => ({
  default: (await import('./roles/role-auth.tsx')).RoleAuth,
}));
export const DepartmentList = lazy(async () => ({
  default: (await import('./departments/department-list.tsx')).DepartmentList,
}));
export const MenuList = lazy(async () => ({
  default: (await import('./menus/menu-list.tsx')).MenuList,
}));
export const SystemLog = lazy(async () => ({
  default: (await import('./system-log/system-log.tsx')).SystemLog,
}));
export const AnnouncementList = lazy(async () => ({
  default: (await import('./announcements/announcement-list.tsx')).AnnouncementList,
}));
