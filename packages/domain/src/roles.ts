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
} satisfies Record<string, { audience: Audience; name: Text }>;

export type BuiltInRole = keyof typeof builtInRoles;

export const isBuiltInRole = (code: string): code is BuiltInRole =>
  Object.hasOwn(builtInRoles, code);
