import { type Audience, audiences as everyone } from './audiences.ts';
import type { Text } from './text.ts';

interface PermissionProfile {
  label: Text;
  /** Whose accounts may hold it, and so whose ports serve the calls that need it. */
  audiences: readonly Audience[];
}

const permit = (audiences: readonly Audience[], zh: string, en: string): PermissionProfile => ({
  label: { zh, en },
  audiences,
});

export const permissionProfiles = {
  'station:read': permit(everyone, '查看充电设施', 'View stations, piles and connectors'),
  'order:read': permit(everyone, '查看订单', 'View orders'),
  'stats:read': permit(everyone, '查看统计', 'View statistics'),
} satisfies Record<string, PermissionProfile>;

export type Permission = keyof typeof permissionProfiles;

export const isPermission = (name: string): name is Permission =>
  Object.hasOwn(permissionProfiles, name);

export const permissionsOf = (audience: Audience): Permission[] =>
  Object.keys(permissionProfiles)
    .filter(isPermission)
    .filter((name) => permissionProfiles[name].audiences.includes(audience));
