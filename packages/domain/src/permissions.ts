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
