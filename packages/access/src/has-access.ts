import type { Grants } from '@evcs/domain/routes';

export interface AccessGrants extends Grants {
  /** Abilities beyond the permissions, each of which counts as an ability too. */
  ability?: readonly string[];
}

interface Rule {
  role?: readonly string[];
  ability?: readonly string[];
  /** Over the roles and abilities together. The default is `oneOf`. */
  mode?: 'oneOf' | 'allOf' | 'except';
}

/** A plain array names roles, of which one is enough. */
export type Requirement = readonly string[] | Rule;

const isRoleList = (requirement: Requirement): requirement is readonly string[] =>
  Array.isArray(requirement);

export function hasAccess(grants: AccessGrants, requirement: Requirement): boolean {
  if (grants.admin) return true;
  const rule: Rule = isRoleList(requirement) ? { role: requirement } : requirement;
  const { role = [], ability = [], mode = 'oneOf' } = rule;
  const abilities = [...grants.permissions, ...(grants.ability ?? [])];
  const held = [
    ...role.map((name) => grants.roles.includes(name)),
    ...ability.map((name) => abilities.includes(name)),
  ];
  return {
    oneOf: held.includes(true),
    allOf: !held.includes(false),
    except: !held.includes(true),
  }[mode];
}

/** A server that lists permissions may withhold one even from an administrator, as for a disabled button. */
export const holdsPermission = (grants: AccessGrants, permission: string): boolean =>
  hasAccess(
    { ...grants, admin: grants.admin && grants.permissions.length === 0 },
    { ability: [permission] },
  );
