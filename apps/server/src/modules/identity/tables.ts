import { labels } from '@evcs/contract/labels';
import { operatorLabels } from '@evcs/contract/operators';
import { userLabels, userStatuses } from '@evcs/contract/users';
import type { Audience } from '@evcs/domain/audiences';
import { linkMode, operatorAuditStatus, operatorType } from '@evcs/domain/enums';
import { maskIdNumber, maskPhone } from '@evcs/domain/masking';
import { permissionProfiles } from '@evcs/domain/permissions';
import { builtInRoles } from '@evcs/domain/roles';
import type { Scope } from '@evcs/domain/scope';
import { mapValues } from 'es-toolkit';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';
import { keyLabels } from '@evcs/contract/api-keys';
import type { SignInStep } from '@evcs/contract/endpoint';
import { nameOfMenu } from './menus/menu-tree.ts';

interface IdentityTables {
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
    /** Null until it is first changed. */
    passwordSetAt: Date | null;
    /** Someone else chose it, and so knows it. */
    isPasswordGiven: Generated<boolean>;
    earlierPasswordHashes: Generated<string[]>;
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
  accountUses: { accountId: number; usedAt: Date };
  secondFactors: {
    accountId: number;
    secretSealed: string;
    /** Null while it is being set up. */
    confirmedAt: Date | null;
    /** The time step of the last code that was accepted, so that none works twice. */
    lastCounter: Generated<number>;
    recoveryHashes: Generated<string[]>;
  };
  apiKeys: {
    id: Generated<number>;
    accountId: number;
    name: string;
    tokenHash: string;
    ending: string;
    permissions: string[];
    scope: Scope;
    endsOn: string;
    createdAt: Date;
    usedAt: Date | null;
    revokedAt: Date | null;
  };
  sessions: {
    /** What is left to do before the sign-in is complete, in order. */
    steps: Generated<SignInStep[]>;
    id: Generated<number>;
    accountId: number;
    tokenHash: string;
    previousTokenHash: string | null;
    rotationSecret: string;
    tokenIssuedAt: Date;
    tokenMinutes: number;
    idleMinutes: number;
    createdAt: Date;
    lastUsedAt: Date;
    expiresAt: Date;
    revokedAt: Date | null;
    revokedFor:
      | 'disabled'
      | 'passwordReset'
      | 'passwordChanged'
      | 'signedOut'
      | 'factorChanged'
      | 'securityLevel'
      | null;
  };
  captchaCodes: { id: string; answer: string; expiresAt: Date };
  smsCodes: { phone: string; codeHash: string; failures: number; expiresAt: Date };
  operatorApplications: {
    id: Generated<number>;
    accountId: number;
    operatorId: string;
    name: string;
    type: number;
    creditCode: string;
    linkMode: number;
    contact: string;
    auditStatus: Generated<number>;
    reason: string | null;
    reviewedAt: Date | null;
    createdAt: Date;
  };
  menus: {
    audience: Audience;
    /** A route's full path, a link's URL, or a button's permission. */
    path: string;
    /** The directory that a link was added to. */
    parentPath: string | null;
    title: string | null;
    titleEn: string | null;
    position: number | null;
    hidden: boolean | null;
    disabled: Generated<boolean>;
    version: Generated<number>;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends IdentityTables {}
}

export const identityTables: TablePolicies<IdentityTables> = {
  departments: {
    label: userLabels.department,
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      scope: column.scope(labels.scope),
      parentId: column.reference({ zh: '上级', en: 'Parent' }, 'departments'),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  departmentTree: 'unaudited',
  roles: {
    label: userLabels.role,
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      code: column.plain(labels.code),
      audience: column.audience(labels.console),
      permissions: column.word(userLabels.permissions, permissionProfiles),
      description: column.plain(userLabels.description),
      position: column.plain(userLabels.position),
      version: column.plain(labels.version),
    },
  },
  accounts: {
    label: labels.user,
    readWith: 'audit:read',
    columns: {
      username: column.plain(userLabels.username),
      displayName: column.plain(labels.personName),
      status: column.word(labels.status, userStatuses),
      audience: column.audience(labels.console),
      scope: column.scope(labels.scope),
      departmentId: column.reference(userLabels.department, 'departments'),
      phone: column.masked(labels.phone, maskPhone),
      email: column.plain(userLabels.email),
      idNumber: column.masked(userLabels.idNumber, maskIdNumber),
      passwordHash: column.secret({ zh: '密码', en: 'Password' }),
      passwordSetAt: column.plain({ zh: '密码设置时间', en: 'Password set' }),
      isPasswordGiven: column.plain({
        zh: '密码由他人设置',
        en: 'Password chosen by someone else',
      }),
      earlierPasswordHashes: column.secret({ zh: '历史密码', en: 'Earlier passwords' }),
      avatarId: column.plain({ zh: '头像', en: 'Picture' }),
      oidcSubject: column.plain(userLabels.singleSignOnIdentity),
      requestNote: column.plain(userLabels.requestNote),
      createdAt: column.plain(labels.createdAt),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  accountRoles: {
    label: { zh: '用户的角色', en: "User's role" },
    readWith: 'audit:read',
    columns: {
      accountId: column.reference(labels.user, 'accounts', { name: 'username' }),
      roleCode: column.reference(
        userLabels.role,
        'roles',
        { key: 'code' },
        mapValues(builtInRoles, ({ name }) => name),
      ),
    },
  },
  accountUses: 'unaudited',
  secondFactors: {
    label: userLabels.secondFactor,
    readWith: 'audit:read',
    columns: {
      accountId: column.reference(labels.user, 'accounts', { name: 'username' }),
      confirmedAt: column.plain({ zh: '启用时间', en: 'Switched on' }),
      secretSealed: column.secret({ zh: '密钥', en: 'Secret' }),
      recoveryHashes: column.secret({ zh: '恢复码', en: 'Recovery codes' }),
      lastCounter: column.secret({ zh: '上次使用的口令', en: 'Last code used' }),
    },
  },
  apiKeys: {
    label: keyLabels.key,
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      accountId: column.reference(labels.user, 'accounts', { name: 'username' }),
      permissions: column.word(userLabels.permissions, permissionProfiles),
      scope: column.scope(labels.scope),
      endsOn: column.plain(keyLabels.endsOn),
      ending: column.plain(keyLabels.ending),
      tokenHash: column.secret(keyLabels.key),
      createdAt: column.plain(labels.createdAt),
      usedAt: column.plain(userLabels.lastUsed),
      revokedAt: column.plain({ zh: '吊销时间', en: 'Revoked' }),
      id: column.plain(labels.id),
    },
  },
  sessions: 'unaudited',
  captchaCodes: 'unaudited',
  smsCodes: 'unaudited',
  operatorApplications: {
    label: { zh: '运营商申请', en: 'Operator application' },
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      accountId: column.reference(labels.user, 'accounts', { name: 'username' }),
      reason: column.plain(labels.reason),
      contact: column.plain(operatorLabels.contact),
      operatorId: column.plain(labels.operator),
      auditStatus: column.code(operatorLabels.reviewStatus, operatorAuditStatus),
      linkMode: column.code(operatorLabels.linkMode, linkMode),
      creditCode: column.plain(operatorLabels.creditCode),
      reviewedAt: column.plain(labels.reviewedAt),
      type: column.code(labels.type, operatorType),
      createdAt: column.plain(labels.createdAt),
      id: column.plain(labels.id),
    },
  },
  menus: {
    label: { zh: '菜单', en: 'Menu' },
    nameOf: nameOfMenu,
    readWith: 'audit:read',
    columns: {
      title: column.plain(labels.title),
      titleEn: column.plain(labels.englishTitle),
      path: column.plain(userLabels.path),
      audience: column.audience(labels.console),
      parentPath: column.plain({ zh: '上级菜单', en: 'Parent menu' }),
      position: column.plain(userLabels.position),
      hidden: column.plain({ zh: '隐藏', en: 'Hidden' }),
      disabled: column.plain(labels.disabled),
      version: column.plain(labels.version),
    },
  },
};
