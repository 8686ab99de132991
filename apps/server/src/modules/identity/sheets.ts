import type { Department } from '@evcs/contract/departments';
import type { Role } from '@evcs/contract/roles';
import type { User } from '@evcs/contract/users';
import { audienceProfiles } from '@evcs/domain/audiences';
import { isPermission, permissionProfiles } from '@evcs/domain/permissions';
import type { Text } from '@evcs/domain/text';
import { sheetOf } from '../../platform/export/sheet.ts';

const statuses: Record<User['status'], Text> = {
  requested: { zh: '待审核', en: 'Requested' },
  active: { zh: '正常', en: 'Active' },
  disabled: { zh: '已停用', en: 'Disabled' },
};

export const userSheet = sheetOf<User>({ zh: '用户', en: 'Users' }, ({ text, time }) => [
  text('用户名', 'Username', (user) => user.username),
  text('姓名', 'Name', (user) => user.displayName),
  text('所属平台', 'Console', (user, language) => audienceProfiles[user.audience].title[language]),
  text('状态', 'Status', (user, language) => statuses[user.status][language]),
  text('角色', 'Roles', (user) => user.roles.map(({ name }) => name).join(', ')),
  text('部门', 'Department', (user) => user.departmentName),
  text('数据范围', 'Scope', (user) => user.scopeName),
  text('手机号', 'Phone', (user) => user.phone),
  text('身份证号', 'ID number', (user) => user.idNumber),
  text('邮箱', 'E-mail', (user) => user.email),
  time('创建时间', 'Created', (user) => user.createdAt),
]);

export const roleSheet = sheetOf<Role>({ zh: '角色', en: 'Roles' }, ({ text, number }) => [
  text('角色', 'Role', (role) => role.name),
  text('所属平台', 'Console', (role, language) => audienceProfiles[role.audience].title[language]),
  text('说明', 'Description', (role) => role.description),
  number('用户数', 'Users', (role) => role.userCount),
  text('权限', 'Permissions', ({ permissions }, language) =>
    permissions
      .filter(isPermission)
      .map((name) => permissionProfiles[name].label[language])
      .join('; '),
  ),
]);

export const departmentSheet = sheetOf<Department>(
  { zh: '部门', en: 'Departments' },
  ({ text, number }) => [
    text('部门', 'Department', (department) => department.fullName),
    text('数据范围', 'Scope', (department) => department.scopeName),
    number('用户数', 'Users', (department) => department.userCount),
  ],
);
