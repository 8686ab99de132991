import type { Audience } from './audiences.ts';
import type { Text } from './text.ts';

/** Roles that every installation has. Their permissions come with the program, so a release extends them. */
export const builtInRoles = {
  admin: { audience: 'operations', name: { zh: '系统管理员', en: 'Administrator' } },
  operations: { audience: 'operations', name: { zh: '运营人员', en: 'Operations staff' } },
  finance: { audience: 'operations', name: { zh: '财务人员', en: 'Finance staff' } },
  government: { audience: 'government', name: { zh: '政府用户', en: 'Official' } },
  supervisor: { audience: 'government', name: { zh: '监管人员', en: 'Supervisor' } },
  operator: { audience: 'operator', name: { zh: '运营商用户', en: 'Operator staff' } },
  'system-admin': {
    audience: 'operations',
    name: { zh: '系统维护管理员', en: 'System administrator' },
  },
  'security-admin': {
    audience: 'operations',
    name: { zh: '安全管理员', en: 'Security administrator' },
  },
  'audit-admin': { audience: 'operations', name: { zh: '审计管理员', en: 'Audit administrator' } },
} satisfies Record<string, { audience: Audience; name: Text }>;

export type BuiltInRole = keyof typeof builtInRoles;

export const isBuiltInRole = (code: string): code is BuiltInRole =>
  Object.hasOwn(builtInRoles, code);

/** At security level 3 the powers over accounts, roles, menus and the system log are these three roles' alone. */
export const separatedRoles = ['system-admin', 'security-admin', 'audit-admin'] as const;
export type SeparatedRole = (typeof separatedRoles)[number];

export const isSeparatedRole = (code: string): code is SeparatedRole =>
  separatedRoles.some((role) => role === code);
