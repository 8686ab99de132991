import { useText } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { IconChevronRight } from '@tabler/icons-react';
import { findScreen } from '../routing/find-screen.ts';
import { flattenTree, type RouteNode, titleOf, trailTo } from '../routing/route-tree.ts';
import { useActiveTab } from '../tabs/tabs-store.ts';
import classes from './breadcrumbs.module.css';
import { RouteIcon } from './route-label.tsx';
import { useMenu } from './use-menu.ts';

export function Breadcrumbs({ tree }: { tree: RouteNode[] }) {
  const { t } = useLingui();
  const text = useText();
  const { linkProps } = useMenu();
  const tab = useActiveTab();
  if (!tab) return null;

  // A tab whose meta was changed holds a copy of its route.
  const { fullPath, view } = tab.route;
  const own = flattenTree(tree).find((route) => route.fullPath === fullPath && route.view === view);
  const parents = trailTo(tree, own ?? tab.route)
    .slice(0, -1)
    .filter((route) => route.meta.title);
  return (
    <nav className={classes.trail} aria-label={t`Breadcrumbs`}>
      <RouteIcon meta={(parents[0] ?? tab.route).meta} size={15} />
      {parents.map((route) => (
        <span key={route.fullPath} className={classes.parent}>
          <a href={linkProps(findScreen(tree, route.fullPath) ?? route).href}>
            {text(titleOf(route))}
          </a>
          <IconChevronRight size={13} aria-hidden />
        </span>
      ))}
      <span className={classes.current} aria-current="page">
        {tab.title || text(titleOf(tab.route))}
      </span>
    </nav>
  );
}
