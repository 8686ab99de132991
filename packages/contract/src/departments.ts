import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, nothing, recordId, version } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { scope, scopeFields } from './scope.ts';

const department = z.object({
  id: recordId,
  parentId: recordId.nullable(),
  name: z.string(),
  fullName: z.string().describe('With the departments above it'),
  ...scopeFields,
  userCount: z.int().describe("In it and under it, within the caller's scope"),
  version,
});
export type Department = z.output<typeof department>;

export const listDepartments = endpoint({
  method: 'GET',
  path: '/departments',
  summary: "The departments within the caller's scope",
  access: 'department:read',
  input: listInput(['fullName'], {}),
  output: pageOf(department),
});

export const getDepartmentTree = endpoint({
  method: 'GET',
  path: '/departments/tree',
  summary: 'All of those at once, each after its parent',
  access: 'department:read',
  input: nothing,
  output: z.array(department),
});

const details = {
  parentId: recordId.nullable(),
  name: z.string().trim().min(1).max(50),
  scope: scope.nullable().describe("Null takes the parent's"),
};

export const createDepartment = endpoint({
  method: 'POST',
  path: '/departments',
  summary: 'Add a department',
  action: { zh: '新增部门', en: 'Add a department' },
  access: 'department:edit',
  input: z.object(details),
  output: byId,
});

export const updateDepartment = endpoint({
  method: 'PUT',
  path: '/departments/{id}',
  summary: 'Rename or move a department, or change its scope',
  action: { zh: '编辑部门', en: 'Edit a department' },
  access: 'department:edit',
  input: byId.extend({ version, ...details }),
  output: z.null(),
});

export const removeDepartment = endpoint({
  method: 'DELETE',
  path: '/departments/{id}',
  summary: 'Remove a department that has no accounts and no departments under it',
  action: { zh: '删除部门', en: 'Remove a department' },
  access: 'department:edit',
  input: byId,
  output: z.null(),
});
