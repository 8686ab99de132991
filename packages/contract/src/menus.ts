import { isUrl } from '@evcs/domain/validators';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { version } from './base/fields.ts';
import { audience } from './scope.ts';

const menuId = z.string().max(500).describe("A full path, a link's URL, or a button's permission");

const entry = z.object({
  id: menuId,
  type: z.enum(['M', 'C', 'F']).describe('Directory, menu or button'),
  isLink: z.boolean(),
  title: z.string(),
  titleEn: z.string(),
  permission: z.string().nullable(),
  levelHidden: z.boolean().describe('The menu shows its children in its place'),
  hidden: z.boolean(),
  disabled: z.boolean(),
  changed: z.boolean().describe('It differs from the default'),
  version,
});
export type Menu = z.output<typeof entry> & { children: Menu[] };

const menu: z.ZodType<Menu> = entry
  .extend({
    get children() {
      return z.array(menu);
    },
  })
  .meta({ id: 'Menu' });

export const getMenuTree = endpoint({
  method: 'GET',
  path: '/menus/{audience}',
  summary: "A console's directories, menus, buttons and links, with the changes made to them",
  access: 'menu:read',
  input: z.object({ audience }),
  output: z.array(menu),
});

const title = z.string().trim().min(1).max(60);
const target = z.object({ audience, id: menuId });

export const updateMenu = endpoint({
  method: 'PUT',
  path: '/menus/{audience}',
  summary: 'Rename, hide or disable an entry',
  action: { zh: '调整菜单', en: 'Change a menu' },
  access: 'menu:edit',
  input: target.extend({
    version,
    title: title.optional(),
    titleEn: title.optional(),
    hidden: z.boolean().optional(),
    disabled: z.boolean().optional(),
  }),
  output: z.null(),
});

export const moveMenu = endpoint({
  method: 'POST',
  path: '/menus/{audience}/move',
  summary: 'Swap an entry with its neighbour',
  action: { zh: '调整菜单顺序', en: 'Reorder a menu' },
  access: 'menu:edit',
  input: target.extend({ direction: z.enum(['up', 'down']) }),
  output: z.null(),
});

export const addMenuLink = endpoint({
  method: 'POST',
  path: '/menus/{audience}/links',
  summary: 'Add a link to another site, which opens in a new window',
  action: { zh: '添加菜单链接', en: 'Add a link to a menu' },
  access: 'menu:edit',
  input: z.object({
    audience,
    parentId: menuId.nullable(),
    url: z
      .string()
      .trim()
      .max(500)
      .refine(isUrl, {
        params: {
          zh: '须为以 http:// 或 https:// 开头的网址',
          en: 'Must be an address that starts with http:// or https://',
        },
      }),
    title,
    titleEn: title.nullish(),
  }),
  output: z.null(),
});

export const removeMenuLink = endpoint({
  method: 'POST',
  path: '/menus/{audience}/links/remove',
  summary: 'Remove an added link',
  action: { zh: '删除菜单链接', en: 'Remove a link from a menu' },
  access: 'menu:edit',
  input: target,
  output: z.null(),
});

export const restoreMenus = endpoint({
  method: 'POST',
  path: '/menus/{audience}/restore',
  summary: "Undo an entry's renaming, hiding and disabling or, without `id`, all changes and links",
  action: { zh: '恢复默认菜单', en: 'Restore the default menu' },
  access: 'menu:edit',
  input: target.partial({ id: true }),
  output: z.null(),
});
