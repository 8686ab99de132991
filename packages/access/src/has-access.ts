import type { Grants } from '@evcs/domain/routes';

export interface AccessGrants extends Grants {
  /** The account's extra abilities. Every permission also counts as an ability. */
  ability?: readonly string[];
  /** All that the account sees is one operator's, so no screen need say whose it is. */
  isOperator?: boolean;
}

interface Rule {
  role?: readonly string[];
  ability?: readonly string[];
  /** The mode applies to the roles and abilities together. The default is `oneOf`. */
  mode?: 'oneOf' | 'allOf' | 'except';
}

/** A plain array lists roles, and the account needs any one of them. */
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

/**
 * A server that lists permissions may withhold one even from an administrator, such as when a
 * button is disabled in menu management.
 */
export const holdsPermission = (grants: AccessGrants, permission: string): boolean =>
  hasAccess(
    { ...grants, admin: grants.admin && grants.permissions.length === 0 },
    { ability: [permission] },
  );
