import type { Department } from '@evcs/contract/departments';
import { labels } from '@evcs/contract/labels';
import type { Role } from '@evcs/contract/roles';
import { type User, userLabels, userStatuses } from '@evcs/contract/users';
import { audienceProfiles } from '@evcs/domain/audiences';
import { isPermission, permissionProfiles } from '@evcs/domain/permissions';
import { sheetOf } from '../../platform/export/sheet.ts';

export const userSheet = sheetOf<User>({ zh: '用户', en: 'Users' }, ({ text, time }) => [
  text(userLabels.username, (user) => user.username),
  text(labels.personName, (user) => user.displayName),
  text(labels.console, (user, language) => audienceProfiles[user.audience].title[language]),
  text(labels.status, (user, language) => userStatuses[user.status].label[language]),
  text(userLabels.roles, (user) => user.roles.map(({ name }) => name).join(', ')),
  text(userLabels.department, (user) => user.departmentName),
  text(labels.scope, (user) => user.scopeName),
  text(labels.phone, (user) => user.phone),
  text(userLabels.idNumber, (user) => user.idNumber),
  text(userLabels.email, (user) => user.email),
  time(labels.createdAt, (user) => user.createdAt),
]);

export const roleSheet = sheetOf<Role>({ zh: '角色', en: 'Roles' }, ({ text, number }) => [
  text(userLabels.role, (role) => role.name),
  text(labels.console, (role, language) => audienceProfiles[role.audience].title[language]),
  text(userLabels.description, (role) => role.description),
  number(userLabels.userCount, (role) => role.userCount),
  text(userLabels.permissions, ({ permissions }, language) =>
    permissions
      .filter(isPermission)
      .map((name) => permissionProfiles[name].label[language])
      .join('; '),
  ),
]);

export const departmentSheet = sheetOf<Department>(
  { zh: '部门', en: 'Departments' },
  ({ text, number }) => [
    text(userLabels.department, (department) => department.fullName),
    text(labels.scope, (department) => department.scopeName),
    number(userLabels.userCount, (department) => department.userCount),
  ],
);
