import { isOutsideUrl } from '@evcs/domain/routes';
import { flattenTree, type RouteNode } from '../routing/route-tree.ts';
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

/** Finds the section whose menu lists the page, or else the section that holds its hidden route. */
export const sectionOf = (sections: readonly MenuEntry[], page: RouteNode) =>
  sections.find((section) => holdsPath(section, activeMenuPath(page))) ??
  sections.find(({ route }) =>
    flattenTree([route]).some(({ fullPath }) => fullPath === page.fullPath),
  );

/** The first entry that opens in this window of the console. */
export function firstPageOf({ route, children }: MenuEntry): RouteNode | undefined {
  if (children.length > 0) return children.map(firstPageOf).find(Boolean);
  return isOutsideUrl(route.fullPath) || route.meta.target === '_blank' ? undefined : route;
}

/** Returns the attributes of a link to a route. If its tab is open, the link keeps that tab's query. */
export function linkAttributes(route: RouteNode, tabs: readonly Tab[]) {
  const target = route.meta.target === '_blank' ? '_blank' : undefined;
  if (isOutsideUrl(route.fullPath)) return { href: route.fullPath, target, rel: 'noreferrer' };

  const open = tabs.find((tab) => tab.key === route.fullPath);
  // Only a window with an opener inherits the session storage, and so stays signed in.
  return { href: `#${open ? hrefOfTab(open) : route.fullPath}`, target, rel: target && 'opener' };
}
