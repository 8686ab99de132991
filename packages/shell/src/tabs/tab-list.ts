import type { TabMatch, TabMeta } from '@evcs/ui/page';
import { formatAddress, formatQuery, type Query } from '../routing/address.ts';
import { flattenTree, type RouteNode } from '../routing/route-tree.ts';

export interface Tab {
  key: string;
  route: RouteNode;
  query: Query;
  /** A title that the page has set, such as its record's name. */
  title?: string;
  /** Incrementing this number remounts the page. */
  generation: number;
}

export interface TabList {
  tabs: Tab[];
  activeKey?: string;
  /** The keys of the tabs that have been shown, the latest first. */
  recent: string[];
}

export type CloseCommand = 'this' | 'others' | 'left' | 'right' | 'all';

export const hrefOfTab = ({ route, query }: Tab) => formatAddress({ path: route.fullPath, query });

function keyOf({ fullPath, meta }: RouteNode, query: Query): string {
  if (!meta.dynamicNewTab) return fullPath;
  return fullPath + formatQuery(query.id === undefined ? query : { id: query.id });
}

const newTab = (route: RouteNode, query: Query): Tab => ({
  key: keyOf(route, query),
  route,
  query,
  generation: 0,
});

/** The tabs that are there from the start, and stay. */
export const pinnedTabs = (tree: readonly RouteNode[]): Tab[] =>
  flattenTree(tree)
    .filter((route) => route.view && route.meta.noClosable)
    .map((route) => newTab(route, {}));

/** The tabs under a new route tree: those whose screen is gone close, and newly pinned ones open. */
export function withRoutes(
  { tabs, activeKey, recent }: TabList,
  tree: readonly RouteNode[],
): TabList {
  const screens = flattenTree(tree).filter(({ view }) => view);
  const kept = tabs.flatMap((tab) => {
    const route = screens.find(({ fullPath }) => fullPath === tab.route.fullPath);
    return route ? [{ ...tab, route }] : [];
  });
  const isKept = (key: string | undefined) => kept.some((tab) => tab.key === key);
  return {
    tabs: [...pinnedTabs(tree).filter(({ key }) => !isKept(key)), ...kept],
    activeKey: isKept(activeKey) ? activeKey : undefined,
    recent: recent.filter(isKept),
  };
}

export const withChange = (tabs: Tab[], key: string, change: Partial<Tab>): Tab[] =>
  tabs.map((tab) => (tab.key === key ? { ...tab, ...change } : tab));

/** Changes the meta of each tab's route that has this name or title, and of any such child. */
export function withMeta(tabs: Tab[], match: TabMatch, meta: TabMeta): Tab[] {
  const matches = ({ name, meta: { title, titleEn } }: RouteNode) =>
    'name' in match ? name === match.name : [title, titleEn].includes(match.title);
  const change = meta.title ? { titleEn: meta.title, ...meta } : meta;
  const revise = (route: RouteNode, isMatch = matches(route)): RouteNode => ({
    ...route,
    meta: isMatch ? { ...route.meta, ...change } : route.meta,
    children: route.children.map((child) => revise(child)),
  });
  return tabs.map((tab) => {
    const isMatch = matches(tab.route) || ('title' in match && tab.title === match.title);
    const title = isMatch && meta.title ? undefined : tab.title;
    return { ...tab, title, route: revise(tab.route, isMatch) };
  });
}

export function withVisit({ tabs, recent }: TabList, route: RouteNode, query: Query): TabList {
  const visited = newTab(route, query);
  const unchanged = tabs.find((tab) => hrefOfTab(tab) === hrefOfTab(visited));
  const { key } = unchanged ?? visited;
  const shown = { activeKey: key, recent: [key, ...recent.filter((other) => other !== key)] };

  if (unchanged) return { tabs, ...shown };
  const isOpen = tabs.some((tab) => tab.key === key);
  return { tabs: isOpen ? withChange(tabs, key, { query }) : [...tabs, visited], ...shown };
}

/** The tabs that a command given on the tab `key` would close. */
export function tabsToClose(tabs: Tab[], command: CloseCommand, key: string | undefined): Tab[] {
  const at = tabs.findIndex((tab) => tab.key === key);
  const covers = {
    this: (index: number) => index === at,
    others: (index: number) => index !== at,
    left: (index: number) => index < at,
    right: (index: number) => at >= 0 && index > at,
    all: () => true,
  }[command];
  return tabs.filter((tab, index) => covers(index) && !tab.route.meta.noClosable);
}

/** The tabs whose pages stay mounted: the active one, and the latest that may be kept. */
export function mountedTabs(
  { tabs, activeKey, recent }: TabList,
  { keepAliveMax, transferRouteName }: { keepAliveMax: number; transferRouteName: string },
): Tab[] {
  const isTransfer = ({ name }: RouteNode) => Boolean(name) && name === transferRouteName;
  const keepable = new Set(
    tabs.filter(({ route }) => !route.meta.noKeepAlive && !isTransfer(route)).map(({ key }) => key),
  );
  const kept = recent.filter((key) => keepable.has(key)).slice(0, keepAliveMax);
  return tabs.filter(({ key }) => key === activeKey || kept.includes(key));
}
