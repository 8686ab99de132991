import type { Audience } from './audiences.ts';
import { type BuiltInRole, builtInRoles } from './roles.ts';
import type { Text } from './text.ts';

interface PermissionProfile {
  label: Text;
  /** The built-in roles that hold it. Only their consoles' accounts can be given it. */
  roles: readonly BuiltInRole[];
}

const permit = (zh: string, en: string, ...roles: BuiltInRole[]): PermissionProfile => ({
  label: { zh, en },
  roles: ['admin', ...roles],
});

const outsiders = ['government', 'operator'] as const;

export const permissionProfiles = {
  'station:read': permit('查看充电设施', 'View assets', 'operations', ...outsiders),
  'order:read': permit('查看订单', 'View orders', 'operations', 'finance', ...outsiders),
  'stats:read': permit('查看统计', 'View statistics', 'operations', 'finance', ...outsiders),

  'user:read': permit('查看用户', 'View users'),
  'user:edit': permit('新增和编辑用户', 'Add and edit users'),
  'user:disable': permit('停用用户、强制下线', 'Disable and sign out users'),
  'user:reset-password': permit('重置密码', 'Reset passwords'),
  'user:approve': permit('审核账号申请', 'Review requests for accounts'),
  'user:reveal': permit('查看用户完整手机号和证件号', 'Reveal phones and ID numbers of users'),
  'role:read': permit('查看角色', 'View roles'),
  'role:edit': permit('新增、编辑和删除角色', 'Add, edit and remove roles'),
  'role:authorise': permit('角色授权', 'Authorise roles'),
  'department:read': permit('查看部门', 'View departments'),
  'department:edit': permit('新增、编辑和删除部门', 'Add, edit and remove departments'),
  'menu:read': permit('查看菜单', 'View menus'),
  'menu:edit': permit('调整菜单', 'Change menus'),
  'audit:read': permit('查看系统日志', 'View the system log'),
  'announcement:read': permit('查看公告', 'View announcements'),
  'announcement:edit': permit('编辑、发布和撤回公告', 'Write, publish and withdraw announcements'),
} satisfies Record<string, PermissionProfile>;

export type Permission = keyof typeof permissionProfiles;

export const isPermission = (name: string): name is Permission =>
  Object.hasOwn(permissionProfiles, name);

const heldBy = (matches: (role: BuiltInRole) => boolean): Permission[] =>
  Object.keys(permissionProfiles)
    .filter(isPermission)
    .filter((name) => permissionProfiles[name].roles.some(matches));

export const permissionsOfRole = (role: BuiltInRole): Permission[] =>
  heldBy((holder) => holder === role);

/** All that an account of this console could ever hold, and so all that its port serves. */
export const permissionsOfAudience = (audience: Audience): Permission[] =>
  heldBy((holder) => builtInRoles[holder].audience === audience);
