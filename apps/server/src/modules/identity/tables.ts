import { type Audience, audienceProfiles } from '@evcs/domain/audiences';
import { linkMode, operatorAuditStatus, operatorType } from '@evcs/domain/enums';
import { maskIdNumber, maskPhone } from '@evcs/domain/masking';
import { permissionProfiles } from '@evcs/domain/permissions';
import { builtInRoles } from '@evcs/domain/roles';
import type { Scope } from '@evcs/domain/scope';
import { mapValues } from 'es-toolkit';
import type { Generated } from 'kysely';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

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
  sessions: {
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
    revokedFor: 'disabled' | 'passwordReset' | 'passwordChanged' | 'signedOut' | null;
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

const { id, version, operatorId, createdAt } = commonColumns;

const shared = {
  name: column.plain({ zh: '名称', en: 'Name' }),
  scope: column.scope({ zh: '数据范围', en: 'Scope' }),
  audience: column.word(
    { zh: '所属平台', en: 'Console' },
    mapValues(audienceProfiles, ({ title }) => title),
  ),
  position: column.plain({ zh: '排序', en: 'Position' }),
  accountId: column.reference({ zh: '用户', en: 'User' }, 'accounts', { name: 'username' }),
};

export const identityTables: TablePolicies<IdentityTables> = {
  departments: {
    label: { zh: '部门', en: 'Department' },
    readWith: 'audit:read',
    columns: {
      name: shared.name,
      scope: shared.scope,
      parentId: column.reference({ zh: '上级', en: 'Parent' }, 'departments'),
      id,
      version,
    },
  },
  departmentTree: 'unaudited',
  roles: {
    label: { zh: '角色', en: 'Role' },
    readWith: 'audit:read',
    columns: {
      name: shared.name,
      code: column.plain({ zh: '编码', en: 'Code' }),
      audience: shared.audience,
      permissions: column.word(
        { zh: '权限', en: 'Permissions' },
        mapValues(permissionProfiles, ({ label }) => label),
      ),
      description: column.plain({ zh: '说明', en: 'Description' }),
      position: shared.position,
      version,
    },
  },
  accounts: {
    label: { zh: '用户', en: 'User' },
    readWith: 'audit:read',
    columns: {
      username: column.plain({ zh: '用户名', en: 'Username' }),
      displayName: column.plain({ zh: '姓名', en: 'Name' }),
      status: column.word(
        { zh: '状态', en: 'Status' },
        {
          requested: { zh: '待审核', en: 'Awaiting review' },
          active: { zh: '正常', en: 'Active' },
          disabled: { zh: '已停用', en: 'Disabled' },
        },
      ),
      audience: shared.audience,
      scope: shared.scope,
      departmentId: column.reference({ zh: '部门', en: 'Department' }, 'departments'),
      phone: column.masked({ zh: '手机号', en: 'Phone' }, maskPhone),
      email: column.plain({ zh: '邮箱', en: 'E-mail' }),
      idNumber: column.masked({ zh: '身份证号', en: 'ID number' }, maskIdNumber),
      passwordHash: column.secret({ zh: '密码', en: 'Password' }),
      avatarId: column.plain({ zh: '头像', en: 'Picture' }),
      oidcSubject: column.plain({ zh: '统一身份标识', en: 'Single sign-on subject' }),
      requestNote: column.plain({ zh: '申请说明', en: 'Reason for the request' }),
      createdAt,
      id,
      version,
    },
  },
  accountRoles: {
    label: { zh: '用户的角色', en: "User's role" },
    readWith: 'audit:read',
    columns: {
      accountId: shared.accountId,
      roleCode: column.reference(
        { zh: '角色', en: 'Role' },
        'roles',
        { key: 'code' },
        mapValues(builtInRoles, ({ name }) => name),
      ),
    },
  },
  sessions: 'unaudited',
  captchaCodes: 'unaudited',
  smsCodes: 'unaudited',
  operatorApplications: {
    label: { zh: '运营商申请', en: 'Operator application' },
    readWith: 'audit:read',
    columns: {
      name: shared.name,
      accountId: shared.accountId,
      reason: column.plain({ zh: '原因', en: 'Reason' }),
      contact: column.plain({ zh: '联系人', en: 'Contact' }),
      operatorId,
      auditStatus: column.code({ zh: '审核状态', en: 'Review status' }, operatorAuditStatus),
      linkMode: column.code({ zh: '接入方式', en: 'Link mode' }, linkMode),
      creditCode: column.plain({ zh: '统一社会信用代码', en: 'Credit code' }),
      reviewedAt: column.plain({ zh: '审核时间', en: 'Reviewed' }),
      type: column.code({ zh: '类型', en: 'Type' }, operatorType),
      createdAt,
      id,
    },
  },
  menus: {
    label: { zh: '菜单', en: 'Menu' },
    readWith: 'audit:read',
    columns: {
      title: column.plain({ zh: '标题', en: 'Title' }),
      titleEn: column.plain({ zh: '英文标题', en: 'English title' }),
      path: column.plain({ zh: '路径', en: 'Path' }),
      audience: shared.audience,
      parentPath: column.plain({ zh: '上级菜单', en: 'Parent menu' }),
      position: shared.position,
      hidden: column.plain({ zh: '隐藏', en: 'Hidden' }),
      disabled: column.plain({ zh: '停用', en: 'Disabled' }),
      version,
    },
  },
};
