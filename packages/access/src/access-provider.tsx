import type { Permission } from '@evcs/domain/permissions';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { type AccessGrants, hasAccess, holdsPermission, type Requirement } from './has-access.ts';

const GrantsContext = createContext<AccessGrants>({ admin: false, roles: [], permissions: [] });

/** A component outside this provider is granted nothing. */
export function AccessProvider(props: { grants: AccessGrants; children?: ReactNode }) {
  return <GrantsContext value={props.grants}>{props.children}</GrantsContext>;
}

/** Decides only what to show: the server checks every call for itself. */
export function useAccess() {
  const grants = use(GrantsContext);
  return useMemo(
    () => ({
      isOperator: grants.isOperator ?? false,
      can: (permission: Permission) => holdsPermission(grants, permission),
      hasAccess: (requirement: Requirement) => hasAccess(grants, requirement),
    }),
    [grants],
  );
}

type CanProps = { children?: ReactNode; fallback?: ReactNode } & (
  | { permission: Permission; access?: never }
  | { access: Requirement; permission?: never }
);

export function Can({ permission, access, children, fallback }: CanProps): ReactNode {
  const account = useAccess();
  const allowed = permission === undefined ? account.hasAccess(access) : account.can(permission);
  return allowed ? children : fallback;
}
