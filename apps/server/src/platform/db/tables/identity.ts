import type { Audience } from '@evcs/domain/audiences';
import type { Scope } from '@evcs/domain/scope';
import type { Generated } from 'kysely';

export interface IdentityTables {
  departments: {
    id: Generated<number>;
    parentId: number | null;
    name: string;
    scope: Scope | null;
    version: Generated<number>;
  };
  /** A view. `ids` and `names` run from the top down, and `scope` is the one in force. */
  departmentTree: { id: number; ids: number[]; names: string[]; scope: Scope | null };
  roles: {
    code: string;
    audience: Audience;
    name: string | null;
    description: string | null;
    permissions: string[] | null;
    position: Generated<number>;
    version: Generated<number>;
  };
  accounts: {
    id: Generated<number>;
    audience: Audience;
    username: string;
    displayName: string;
    passwordHash: string;
    status: Generated<'requested' | 'active' | 'disabled'>;
    phone: string | null;
    email: string | null;
    idNumber: string | null;
    avatarId: string | null;
    requestNote: string | null;
    oidcSubject: string | null;
    version: Generated<number>;
    departmentId: number | null;
    scope: Scope | null;
    createdAt: Date;
  };
  accountRoles: { accountId: number; roleCode: string };
}
