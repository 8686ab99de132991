import type { RouteNode } from '../routing/route-tree.ts';
import { useActiveTab, useTabs } from '../tabs/tabs-store.ts';
import { activeMenuPath, holdsPath, linkAttributes, type MenuEntry } from './menu-entries.ts';

/** What every kind of menu needs to draw an entry. */
export function useMenu() {
  const tabs = useTabs((state) => state.tabs);
  const activeTab = useActiveTab();
  const activePath = activeTab && activeMenuPath(activeTab.route);
  return {
    isActive: (entry: MenuEntry) => holdsPath(entry, activePath),
    linkProps: (route: RouteNode) => ({
      ...linkAttributes(route, tabs),
      'aria-current': route.fullPath === activePath ? ('page' as const) : undefined,
    }),
  };
}
