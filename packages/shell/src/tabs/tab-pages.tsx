import { type PageContextValue, PageProvider } from '@evcs/ui/page';
import { CatchBoundary, useRouter } from '@tanstack/react-router';
import { Activity, createElement, memo, Suspense, useLayoutEffect, useMemo, useRef } from 'react';
import { useConsole } from '../console-store.ts';
import { LoadFailure } from '../errors/load-failure.tsx';
import { PageLoading } from '../loading/page-loading.tsx';
import { linkToView } from '../routing/find-screen.ts';
import type { RouteNode } from '../routing/route-tree.ts';
import { mountedTabs, type Tab } from './tab-list.ts';
import classes from './tab-pages.module.css';
import { changeTabMeta, closeTabs, renameTab, setTabQuery, useTabs } from './tabs-store.ts';

/** Without a fixed header the window itself scrolls, so each tab restores its own scroll position. */
function useOwnWindowScroll() {
  const top = useRef(0);
  // A story has no router.
  const router: ReturnType<typeof useRouter> | undefined = useRouter({ warn: false });

  useLayoutEffect(() => {
    const remember = () => (top.current = window.scrollY);
    const restore = () => window.scrollTo(0, top.current);
    restore();
    window.addEventListener('scroll', remember);
    // The router scrolls to the top after each change of address.
    const unsubscribe = router?.subscribe('onRendered', restore);
    return () => {
      window.removeEventListener('scroll', remember);
      unsubscribe?.();
    };
  }, [router]);
}

const TabPage = memo(function TabPage({ tab, tree }: { tab: Tab; tree: RouteNode[] }) {
  const { key, query, route } = tab;
  const view = useConsole(({ views }) => (route.view ? views[route.view] : undefined));

  useOwnWindowScroll();

  // The actions are memoised separately from the query, so that effects that use them do not rerun
  // when it changes.
  const actions = useMemo<Omit<PageContextValue, 'query'>>(
    () => ({
      setQuery: (next) => setTabQuery(key, next),
      setTitle: (title) => renameTab(key, title),
      changeTabMeta,
      close: () => closeTabs('this', key),
      linkTo: (target, linkQuery) => linkToView(tree, target, linkQuery),
    }),
    [key, tree],
  );
  const page = useMemo(() => ({ ...actions, query }), [actions, query]);

  return (
    <div className={classes.page}>
      <PageProvider value={page}>
        <CatchBoundary getResetKey={() => key} errorComponent={LoadFailure}>
          <Suspense fallback={<PageLoading />}>{view && createElement(view)}</Suspense>
        </CatchBoundary>
      </PageProvider>
    </div>
  );
});

/** A hidden page keeps its state and scroll position, but its effects stop, so it fetches nothing. */
export function TabPages({ tree }: { tree: RouteNode[] }) {
  const list = useTabs();
  const config = useConsole((state) => state.config);
  return mountedTabs(list, config).map((tab) => (
    <Activity key={tab.key} mode={tab.key === list.activeKey ? 'visible' : 'hidden'}>
      <TabPage key={tab.generation} tab={tab} tree={tree} />
    </Activity>
  ));
}
