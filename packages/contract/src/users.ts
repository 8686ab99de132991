import type { Tone } from '@evcs/domain/enums';
import type { Labels, Text } from '@evcs/domain/text';
import { isEmail, isIdNumber, isPhone, minPasswordLength } from '@evcs/domain/validators';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, freeText, instant, namedRecord, nothing, recordId, version } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { audience, scope, scopeFields } from './scope.ts';

const status = z.enum(['requested', 'active', 'disabled']);

const user = z.object({
  id: recordId,
  audience,
  username: z.string(),
  displayName: z.string(),
  status,
  roles: z.array(namedRecord),
  departmentId: recordId.nullable(),
  departmentName: z.string().nullable(),
  ...scopeFields,
  phone: z.string().nullable().describe('Masked'),
  idNumber: z.string().nullable().describe('Masked'),
  email: z.string().nullable(),
  oidcSubject: z.string().nullable(),
  requestNote: freeText,
  hasSecondFactor: z.boolean(),
  usedAt: instant.nullable().describe('Its last sign-in, or call with an API key'),
  isLocked: z.boolean().describe('It was unused for too long. Enabling it unlocks it'),
  createdAt: instant,
  version,
});
export type User = z.output<typeof user>;

export const listUsers = endpoint({
  method: 'GET',
  path: '/users',
  summary: "The accounts within the caller's scope",
  access: 'user:read',
  input: listInput(['username', 'displayName', 'createdAt'], {
    audience: audience.optional(),
    status: status.optional(),
    role: recordId.optional(),
    department: recordId.optional().describe('With the departments under it'),
  }),
  output: pageOf(user),
});

export const getUserOptions = endpoint({
  method: 'GET',
  path: '/users/options',
  summary: 'The roles and departments to choose from',
  access: 'user:read',
  input: nothing,
  output: z.object({
    roles: z.array(namedRecord.extend({ audience, grantable: z.boolean() })),
    departments: z.array(namedRecord),
  }),
});

export const isMasked = (text: string): boolean => text.includes('*');

export const username = z
  .string()
  .trim()
  .min(1)
  .max(64)
  .refine((name) => /^[\p{Script=Han}\w.@-]*$/u.test(name), {
    params: {
      zh: '只能包含汉字、字母、数字和 . _ @ -',
      en: 'Only letters, digits, Chinese characters and . _ @ -',
    },
  });

const password = z.string().min(minPasswordLength).max(128);

const grants = {
  roles: z.array(recordId).max(20),
  departmentId: recordId.nullable(),
  scope: scope.nullable().describe("Null takes the department's"),
};

/** A detail that is left out, or sent back in its masked form, stays as it is. */
const details = {
  displayName: z.string().trim().min(1).max(50),
  phone: z
    .string()
    .max(30)
    .overwrite((text) => text.normalize('NFKC').replaceAll(/^\s*\+86|[\s-]/g, ''))
    .refine((text) => isPhone(text) || isMasked(text), {
      params: { zh: '须为 11 位手机号', en: 'Must be a mobile number of 11 digits' },
    })
    .nullish(),
  idNumber: z
    .string()
    .max(30)
    .overwrite((text) => text.normalize('NFKC').replaceAll(/\s/g, '').toUpperCase())
    .refine((text) => isIdNumber(text) || isMasked(text), {
      params: { zh: '须为有效的 18 位身份证号', en: 'Must be a valid ID number of 18 characters' },
    })
    .nullish(),
  email: z
    .string()
    .trim()
    .refine(isEmail, { params: { zh: '须为有效的邮箱地址', en: 'Must be an email address' } })
    .nullish(),
  oidcSubject: z.string().trim().min(1).max(255).nullish(),
};

export const createUser = endpoint({
  method: 'POST',
  path: '/users',
  summary: 'Add an account',
  action: { zh: '新增用户', en: 'Add a user' },
  access: 'user:edit',
  secretIn: 'input',
  input: z.object({
    audience,
    username,
    password,
    ...details,
    ...grants,
  }),
  output: byId,
});

/** Turns a stored user into the input of `updateUser`. */
export const userValues = (stored: User) => ({
  ...stored,
  roles: stored.roles.map(({ id }) => id),
});

export const updateUser = endpoint({
  method: 'PUT',
  path: '/users/{id}',
  summary: "Change an account's details, roles and scope",
  action: { zh: '编辑用户', en: 'Edit a user' },
  access: 'user:edit',
  input: byId.extend({ version, ...details, ...grants }),
  output: z.null(),
});

export const disableUser = endpoint({
  method: 'POST',
  path: '/users/{id}/disable',
  summary: 'Disable an account, and end its sign-ins',
  action: { zh: '停用用户', en: 'Disable a user' },
  access: 'user:disable',
  input: byId,
  output: z.null(),
});

export const enableUser = endpoint({
  method: 'POST',
  path: '/users/{id}/enable',
  summary: 'Let a disabled account sign in again',
  action: { zh: '启用用户', en: 'Enable a user' },
  access: 'user:disable',
  input: byId,
  output: z.null(),
});

export const signOutUser = endpoint({
  method: 'POST',
  path: '/users/{id}/sign-out',
  summary: "End an account's sign-ins",
  action: { zh: '强制下线', en: 'Sign a user out' },
  access: 'user:disable',
  input: byId,
  output: z.null(),
});

export const resetUserFactor = endpoint({
  method: 'POST',
  path: '/users/{id}/reset-second-factor',
  summary: "Remove an account's second factor, and end its sign-ins",
  action: { zh: '重置动态口令', en: 'Reset a second factor' },
  access: 'user:reset-factor',
  input: byId,
  output: z.null(),
});

export const resetUserPassword = endpoint({
  method: 'POST',
  path: '/users/{id}/password',
  summary: "Set an account's password, and end its sign-ins",
  action: { zh: '重置密码', en: 'Reset a password' },
  access: 'user:reset-password',
  secretIn: 'input',
  input: byId.extend({ password }),
  output: z.null(),
});

export const approveUser = endpoint({
  method: 'POST',
  path: '/users/{id}/approve',
  summary: 'Approve a request for an account, with its roles and scope',
  action: { zh: '通过账号申请', en: 'Approve a request for an account' },
  access: 'user:approve',
  input: byId.extend(grants),
  output: z.null(),
});

export const rejectUser = endpoint({
  method: 'POST',
  path: '/users/{id}/reject',
  summary: 'Reject a request for an account, which frees its username',
  action: { zh: '驳回账号申请', en: 'Reject a request for an account' },
  access: 'user:approve',
  input: byId,
  output: z.null(),
});

export const revealUser = endpoint({
  method: 'POST',
  path: '/users/{id}/reveal',
  summary: "An account's whole phone and ID number. Asking is logged",
  action: { zh: '查看用户完整手机号和身份证号', en: "Reveal a user's phone and ID number" },
  access: 'user:reveal',
  input: byId,
  output: z.object({ phone: z.string().nullable(), idNumber: z.string().nullable() }),
});

export const userLabels = {
  department: { zh: '部门', en: 'Department' },
  description: { zh: '说明', en: 'Description' },
  email: { zh: '邮箱', en: 'E-mail' },
  idNumber: { zh: '身份证号', en: 'ID number' },
  secondFactor: { zh: '动态口令', en: 'Second factor' },
  lastUsed: { zh: '最近使用', en: 'Last used' },
  newPassword: { zh: '新密码', en: 'New password' },
  requestNote: { zh: '申请说明', en: 'Note with the request' },
  path: { zh: '路径', en: 'Path' },
  permissions: { zh: '权限', en: 'Permissions' },
  position: { zh: '排序', en: 'Position' },
  role: { zh: '角色', en: 'Role' },
  roles: { zh: '角色', en: 'Roles' },
  singleSignOnIdentity: { zh: '统一身份标识', en: 'Single sign-on identity' },
  userCount: { zh: '用户数', en: 'Users' },
  username: { zh: '用户名', en: 'Username' },
  users: { zh: '用户', en: 'Users' },
} satisfies Labels;

export const userStatuses = {
  requested: { label: { zh: '待审核', en: 'Requested' }, tone: 'warning' },
  active: { label: { zh: '正常', en: 'Active' }, tone: 'success' },
  disabled: { label: { zh: '已停用', en: 'Disabled' }, tone: 'neutral' },
} satisfies Record<User['status'], { label: Text; tone: Tone }>;
