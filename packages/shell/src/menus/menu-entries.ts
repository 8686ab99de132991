import { isOutsideUrl } from '../routing/address.ts';
import type { RouteNode } from '../routing/route-tree.ts';
import { hrefOfTab, type Tab } from '../tabs/tab-list.ts';

export interface MenuEntry {
  route: RouteNode;
  children: MenuEntry[];
}

export function menuEntries(tree: readonly RouteNode[]): MenuEntry[] {
  return tree.flatMap((route) => {
    if (route.meta.hidden) return [];
    const children = menuEntries(route.children);
    return route.meta.levelHidden && !route.view ? children : [{ route, children }];
  });
}

export const activeMenuPath = ({ meta, fullPath }: RouteNode) => meta.activeMenu || fullPath;

export const holdsPath = (entry: MenuEntry, path: string | undefined): boolean =>
  entry.route.fullPath === path || entry.children.some((child) => holdsPath(child, path));

/** The attributes of a link to a route. One that is open leads back to its tab, filters and all. */
export function linkAttributes(route: RouteNode, tabs: readonly Tab[]) {
  const target = route.meta.target === '_blank' ? '_blank' : undefined;
  if (isOutsideUrl(route.fullPath)) return { href: route.fullPath, target, rel: 'noreferrer' };

  const open = tabs.find((tab) => tab.key === route.fullPath);
  // Only a window with an opener inherits the session storage, and so stays signed in.
  return { href: `#${open ? hrefOfTab(open) : route.fullPath}`, target, rel: target && 'opener' };
}
