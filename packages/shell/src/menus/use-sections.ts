import { createElement, useState } from 'react';
import type { RouteNode } from '../routing/route-tree.ts';
import { useActiveTab, useTabs } from '../tabs/tabs-store.ts';
import {
  firstPageOf,
  linkAttributes,
  type MenuEntry,
  menuEntries,
  sectionOf,
} from './menu-entries.ts';

interface Options {
  /** Choosing a section also opens its first page. */
  openFirst: boolean;
  onChoose?: () => void;
}

/** The menu's first level, for the layouts that show one section at a time. */
export function useSections(tree: RouteNode[], { openFirst, onChoose }: Options) {
  const tabs = useTabs((state) => state.tabs);
  const tab = useActiveTab();
  // The chosen section stays selected until another page is shown, which selects its own section.
  const [choice, setChoice] = useState<{ route: RouteNode; tabKey?: string }>();
  if (choice && choice.tabKey !== tab?.key) setChoice(undefined);

  const sections = menuEntries(tree);
  const current =
    sections.find(({ route }) => route === choice?.route) ??
    (tab && sectionOf(sections, tab.route)) ??
    sections.at(0);

  function controlProps(section: MenuEntry) {
    const { route, children } = section;
    const target = children.length === 0 ? route : openFirst && firstPageOf(section);
    const isCurrent = route === current?.route;
    return {
      renderRoot: (props: object) =>
        target
          ? createElement('a', { ...props, ...linkAttributes(target, tabs) })
          : createElement('button', { ...props, type: 'button' }),
      'aria-current': isCurrent || undefined,
      'data-active': isCurrent || undefined,
      onClick: () => {
        setChoice({ route, tabKey: tab?.key });
        onChoose?.();
      },
    };
  }

  const menu = current?.children.length === 0 ? [current] : (current?.children ?? []);
  return { sections, current, menu, controlProps };
}
