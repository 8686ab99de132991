import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, recordId, version } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { audience } from './scope.ts';

const role = z.object({
  id: recordId,
  audience,
  name: z.string(),
  description: z.string().nullable(),
  builtIn: z.boolean(),
  permissions: z.array(z.string()),
  userCount: z.int().describe("Within the caller's scope"),
  version,
});
export type Role = z.output<typeof role>;

export const listRoles = endpoint({
  method: 'GET',
  path: '/roles',
  summary: 'The built-in roles, then the custom ones',
  access: 'role:read',
  input: listInput(['position', 'name', 'userCount'], { audience: audience.optional() }),
  output: pageOf(role),
});

export interface PermissionNode {
  id: string;
  type: 'M' | 'C' | 'F';
  title: string;
  needs: string[];
  grantable: boolean;
  children: PermissionNode[];
}

const permissionNode: z.ZodType<PermissionNode> = z
  .object({
    id: z.string(),
    type: z.enum(['M', 'C', 'F']).describe('Directory, menu or button'),
    title: z.string(),
    needs: z.array(z.string()).describe('The permissions of what it is under, then its own'),
    grantable: z.boolean().describe('The caller holds them all'),
    get children() {
      return z.array(permissionNode);
    },
  })
  .meta({ id: 'PermissionNode' });

export const getPermissionTree = endpoint({
  method: 'GET',
  path: '/permissions',
  summary: "A console's permissions, as its directories, menus and buttons",
  access: 'role:read',
  input: z.object({ audience }),
  output: z.array(permissionNode),
});

const details = {
  name: z.string().trim().min(1).max(30),
  description: z.string().trim().max(200).nullish(),
};
const permissions = z.array(z.string().max(64)).max(500);

export const createRole = endpoint({
  method: 'POST',
  path: '/roles',
  summary: 'Add a role',
  action: { zh: '新增角色', en: 'Add a role' },
  access: 'role:edit',
  input: z.object({
    audience,
    ...details,
    copyOf: recordId.optional().describe('The role whose permissions it starts with'),
  }),
  output: byId,
});

export const updateRole = endpoint({
  method: 'PUT',
  path: '/roles/{id}',
  summary: 'Rename or describe a custom role',
  action: { zh: '编辑角色', en: 'Edit a role' },
  access: 'role:edit',
  input: byId.extend({ version, ...details }),
  output: z.null(),
});

export const authoriseRole = endpoint({
  method: 'PUT',
  path: '/roles/{id}/permissions',
  summary: "Replace a custom role's permissions",
  action: { zh: '角色授权', en: 'Authorise a role' },
  access: 'role:authorise',
  input: byId.extend({ version, permissions }),
  output: z.null(),
});

export const removeRole = endpoint({
  method: 'DELETE',
  path: '/roles/{id}',
  summary: 'Remove a custom role that nobody holds',
  action: { zh: '删除角色', en: 'Remove a role' },
  access: 'role:edit',
  input: byId,
  output: z.null(),
});
