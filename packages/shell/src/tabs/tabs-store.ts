import type { TabMatch, TabMeta } from '@evcs/ui/page';
import { create } from 'zustand';
import { queryClient } from '../console-store.ts';
import { paths, reloadFinishMs } from '../constants.ts';
import type { Query } from '../routing/address.ts';
import { goTo, replaceWith } from '../routing/navigate.ts';
import type { RouteNode } from '../routing/route-tree.ts';
import {
  type CloseCommand,
  hrefOfTab,
  pinnedTabs,
  type Tab,
  type TabList,
  tabsToClose,
  withChange,
  withMeta,
  withRoutes,
  withVisit,
} from './tab-list.ts';

interface TabsState extends TabList {
  /** The page shown in place of any tab. */
  status?: 403 | 404;
  reloading?: boolean;
}

export const useTabs = create<TabsState>(() => ({ tabs: [], recent: [] }));

const findTab = (key: string | undefined) => useTabs.getState().tabs.find((tab) => tab.key === key);

const changeTab = (key: string, change: Partial<Tab>) =>
  useTabs.setState(({ tabs }) => ({ tabs: withChange(tabs, key, change) }));

export const useActiveTab = () =>
  useTabs(({ tabs, activeKey }) => tabs.find((tab) => tab.key === activeKey));

export const resetTabs = (tree: readonly RouteNode[]) =>
  useTabs.setState({ tabs: pinnedTabs(tree), recent: [] }, true);

export const followRoutes = (tree: readonly RouteNode[]) =>
  useTabs.setState((list) => withRoutes(list, tree));

export const visit = (route: RouteNode, query: Query) =>
  useTabs.setState((list) => ({ ...withVisit(list, route, query), status: undefined }));

export const showStatusPage = (status: 403 | 404) =>
  useTabs.setState({ status, activeKey: undefined });

export function renameTab(key: string, title: string) {
  if (findTab(key)?.title !== title) changeTab(key, { title });
}

export const changeTabMeta = (match: TabMatch, meta: TabMeta) =>
  useTabs.setState(({ tabs }) => ({ tabs: withMeta(tabs, match, meta) }));

export function setTabQuery(key: string, query: Query) {
  changeTab(key, { query });
  const tab = findTab(key);
  if (tab && key === useTabs.getState().activeKey) replaceWith(hrefOfTab(tab));
}

export function closeTabs(command: CloseCommand, key: string | undefined) {
  const { tabs, activeKey, recent } = useTabs.getState();
  const closed = new Set(tabsToClose(tabs, command, key).map((tab) => tab.key));
  const left = tabs.filter((tab) => !closed.has(tab.key));
  useTabs.setState({ tabs: left, recent: recent.filter((other) => !closed.has(other)) });

  if (activeKey === undefined || !closed.has(activeKey)) return;
  const last = left.at(-1);
  goTo(last ? hrefOfTab(last) : paths.root);
}

/** Remounts one tab's page and fetches its data again. */
export function refreshTab(key: string | undefined) {
  const tab = findTab(key);
  if (!tab) return;
  void queryClient.invalidateQueries({ refetchType: 'none' });
  changeTab(tab.key, { generation: tab.generation + 1 });
  useTabs.setState({ reloading: true });
  setTimeout(() => useTabs.setState({ reloading: false }), reloadFinishMs);
}
