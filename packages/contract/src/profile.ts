import { isEmail, isPhone, minPasswordLength } from '@evcs/domain/validators';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { instant, nothing, version } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { logEntry } from './system-log.ts';

export const maxAvatarKb = 256;

const profile = z.object({
  username: z.string(),
  displayName: z.string(),
  phone: z.string().nullable().describe('Masked'),
  email: z.string().nullable(),
  avatar: z.string().nullable().describe('A data URL'),
  departmentName: z.string().nullable(),
  roleNames: z.array(z.string()),
  scopeName: z.string(),
  recoveryCodes: z.int().nullable().describe('How many are left. Null without a second factor'),
  createdAt: instant,
  version: z.int(),
});
export type Profile = z.output<typeof profile>;

export const getProfile = endpoint({
  method: 'GET',
  path: '/profile',
  summary: "The caller's own account",
  access: 'signed-in',
  input: nothing,
  output: profile,
});

export const updateProfile = endpoint({
  method: 'PUT',
  path: '/profile',
  summary: "Change the caller's name, phone and e-mail address",
  action: { zh: '修改个人资料', en: 'Edit own profile' },
  access: 'signed-in',
  input: z.object({
    version,
    displayName: z.string().trim().min(1).max(50),
    phone: z
      .string()
      .max(30)
      .overwrite((text) => text.normalize('NFKC').replaceAll(/^\s*\+86|[\s-]/g, ''))
      .refine((text) => isPhone(text) || text.includes('*'), {
        params: { zh: '请输入 11 位手机号', en: 'Enter a mobile number of 11 digits' },
      })
      .nullable()
      .describe('The masked number, sent back as it came, keeps the phone'),
    email: z
      .string()
      .trim()
      .refine(isEmail, { params: { zh: '邮箱格式不正确', en: 'That is not an e-mail address' } })
      .nullable(),
  }),
  output: z.null(),
});

export const setAvatar = endpoint({
  method: 'PUT',
  path: '/upload/avatar',
  summary: "Replace or remove the caller's picture",
  action: { zh: '更换头像', en: 'Change own picture' },
  access: 'signed-in',
  input: z.object({
    picture: z.base64().nullable().describe(`A PNG, JPEG or WebP of up to ${maxAvatarKb} kB`),
  }),
  output: z.null(),
});

export const changePassword = endpoint({
  method: 'PUT',
  path: '/profile/password',
  summary: "Change the caller's password, and end their other sign-ins",
  action: { zh: '修改密码', en: 'Change own password' },
  step: 'password',
  access: 'signed-in',
  input: z
    .object({
      currentPassword: z.string().min(1).max(128),
      newPassword: z.string().min(minPasswordLength).max(128),
      repeatedPassword: z.string().max(128),
    })
    .refine(({ currentPassword, newPassword }) => newPassword !== currentPassword, {
      path: ['newPassword'],
      params: { zh: '新密码不能与当前密码相同', en: 'The new password is the current one' },
    })
    .refine(({ newPassword, repeatedPassword }) => newPassword === repeatedPassword, {
      path: ['repeatedPassword'],
      params: { zh: '两次输入的密码不一致', en: 'The two passwords differ' },
    }),
  output: z.null(),
});

export const listOwnSignIns = endpoint({
  method: 'GET',
  path: '/profile/sign-ins',
  summary: "The sign-ins to the caller's account, failed ones included",
  access: 'signed-in',
  input: listInput(['time'], { result: z.enum(['succeeded', 'failed']).optional() }),
  output: pageOf(logEntry),
});
