import type { PermissionNode } from '@evcs/contract/roles';
import type { Audience } from '@evcs/domain/audiences';
import {
  type Permission,
  permissionProfiles,
  permissionsOfAudience,
} from '@evcs/domain/permissions';
import type { Language } from '@evcs/domain/text';
import type { AccessManager } from '../access/manager.ts';
import type { MenuNode } from '../menus/menu-tree.ts';

const otherPermissions = { zh: '其他权限', en: 'Other permissions' };

/** The menu tree, less what needs no permission, and with a group for the permissions it does not name. */
export function permissionTree(
  menus: readonly MenuNode[],
  audience: Audience,
  manager: AccessManager,
  language: Language,
): PermissionNode[] {
  const named = new Set<Permission>();
  const needing = (needs: Permission[]) => ({
    needs,
    grantable: needs.every((name) => manager.permissions.includes(name)),
  });

  function build(menu: MenuNode, above: Permission[], isHidden: boolean): PermissionNode[] {
    const { id, type, permission, route } = menu;
    const needs = [...new Set(permission ? [...above, permission] : above)];
    const hidden = isHidden || route?.meta?.hidden === true;
    // A screen that no menu shows, such as a detail, is listed only for a permission of its own.
    const addsNothing = needs.length === 0 || (hidden && needs.every((name) => named.has(name)));
    if (type !== 'M' && !menu.isLink) for (const name of needs) named.add(name);
    const children = menu.children.flatMap((child) => build(child, needs, hidden));

    if (children.length === 0 && (type === 'M' || menu.isLink || addsNothing)) return [];
    if (type === 'M' && menu.levelHidden) return children;
    const title = language === 'zh' ? menu.title : menu.titleEn;
    return [{ id, type, title, ...needing(needs), children }];
  }

  const tree = menus.flatMap((menu) => build(menu, [], false));
  const others = permissionsOfAudience(audience)
    .filter((name) => !named.has(name))
    .map((name): PermissionNode => ({
      id: name,
      type: 'F',
      title: permissionProfiles[name].label[language],
      ...needing([name]),
      children: [],
    }));
  if (others.length === 0) return tree;
  const title = otherPermissions[language];
  return [...tree, { id: 'other', type: 'M', title, ...needing([]), children: others }];
}
